/** How currencies are written, beside their codes. */

/** Each currency's own signs. */
export const OWN_SIGNS = `
  AMD: ֏; AOA: Kz; AUD: AU$, $ AU, A$; AZN: ₼; BAM: KM; BDT: ৳; BGN: лв; BOB: Bs; BRL: R$;
  BWP: P; CAD: $ CA, CA$; CNY: 元, RMB, CN¥; CRC: ₡; CZK: Kč; DOP: RD$; ETB: ብር;
  EUR: euro, euros, Euro, Euros, €; GBP: £GB; GEL: ₾; GHS: GH₵; GNF: FG; GTQ: Q; HKD: HK$;
  HNL: L; HRK: kn; HUF: Ft; IDR: Rp; ILS: ₪; INR: ₹; JPY: 円; KES: KSh, KSH, Ksh; KGS: ⃀; KHR: ៛;
  KMF: CF; KRW: 원; KZT: ₸; LAK: ₭; MGA: Ar; MMK: K; MNT: ₮; MOP: MOP$; MXN: MX$; MYR: RM;
  NGN: ₦; NZD: NZ$; PEN: S/; PHP: ₱; PLN: zł; PYG: ₲; RON: Lei, LEI, lei; RUB: руб, ₽; RWF: RF;
  SGD: S$; STN: Db; THB: บาท, ฿; TOP: T$; TRY: TL, ₺; TWD: NT$; TZS: TSh; UAH: ₴, грн;
  USD: ¢, US$, U$S, $US, $ US, 美元, dollars; VND: đ, VNĐ, ₫; XAF: FCFA; XCD: EC$; XOF: F CFA;
  XPF: CFPF; ZAR: R; ZMW: ZK;
  AED: د.إ; AFN: ؋; BHD: د.ب; DZD: د.ج; EGP: E£, ج.م; IQD: د.ع; IRR: ریال; JOD: د.أ; KWD: د.ك;
  LBP: L£, ل.ل; LYD: د.ل; MAD: د.م; MRU: أ.م; OMR: ر.ع; QAR: ر.ق; SAR: ر.س; SDG: ج.س; SYP: ل.س;
  TND: د.ت; YER: ر.ي;
`;

/** The currencies that share a sign, the usual one first. */
export const SHARED_SIGNS: Record<string, string> = {
  "$": "USD ARS AUD BBD BMD BND BSD BZD CAD CLP COP CUC CUP DOP FJD GYD HKD JMD KYD LRD " +
    "MXN NAD NZD SBD SGD SRD TTD TWD UYU XCD",
  "£": "GBP FKP GIP SHP SSP SYP",
  "¥": "JPY CNY",
  "₩": "KRW KPW",
  "C$": "CAD NIO",
  "kr": "SEK DKK ISK NOK",
  "Rs": "INR LKR MUR NPR PKR",
};

/** Codes and signs that are also words, or parts of names: `TOP 10`, `PHP 8.2`, `AMD 7950`. */
export const ALSO_WORDS = (
  "ALL AMD ANG BAM BOB BTN CDF CRC CUP CVE ERN GEL GIP MAD MOP PEN PHP SDG SOS SSP SVC TOP TRY XDR " +
  "Ar Bs CF Db FG KM RF kn"
).split(" ");
