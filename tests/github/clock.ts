/** Preloaded into each command of a played workflow, to move its clock to the week being played. */
const shift = Number(Deno.env.get("CLOCK_SHIFT"));

globalThis.Date = new Proxy(Date, {
  construct: (Real, args) => Reflect.construct(Real, args.length ? args : [Real.now() + shift]),
});
