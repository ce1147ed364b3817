/** The `storage` section of `competitors.yaml`: the bucket that keeps `landing/` in place of git. */
import { z } from "zod";
import { address, text } from "./fields.ts";

export const storageSchema = z.strictObject({
  bucket: text.transform((typed) => typed.replace(/^s3:\/\//i, "").replace(/\/$/, "")).pipe(
    z.string().regex(/^\w[\w.-]*$/, "write the bucket's name alone; a folder in it is `prefix`"),
  ),
  /** The folder in the bucket, without a slash at either end. */
  prefix: text.transform((typed) => typed.split("/").filter(Boolean).join("/")).pipe(
    z.string().regex(
      /^(\w[\w.-]*(\/\w[\w.-]*)*)?$/,
      "a prefix holds letters, digits, dots, dashes and slashes, like compete/landing",
    ),
  ).default("landing"),
  /** Unset, Amazon's for the region. */
  endpoint: address.optional(),
  region: text.transform((typed) => typed.toLowerCase()).pipe(
    z.string().regex(/^[a-z0-9-]+$/, "a region is written like eu-west-1"),
  ).default("us-east-1"),
});

export type StorageConfig = z.output<typeof storageSchema>;
