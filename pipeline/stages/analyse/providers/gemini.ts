/** Gemini, through Google's SDK. Its web build reads no environment and loads no cloud login. */
import { ApiError, GoogleGenAI } from "@google/genai/web";
import { z } from "zod";
import {
  type Connection,
  MAX_OUTPUT_TOKENS,
  type Provider,
  ProviderError,
  troubleOf,
} from "./provider.ts";
import { jsonIfAny, tokenCount } from "./transport.ts";

const refusal = z.object({
  error: z.object({
    message: z.string(),
    details: z.array(z.object({
      retryDelay: z.string().optional(),
      violations: z.array(z.object({ quotaId: z.string().optional() })).optional(),
    })).catch([]),
  }),
});

function rethrow(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const { message, details } = refusal.safeParse(jsonIfAny(error.message)).data?.error ??
    { message: error.message, details: [] };
  // The delay cannot tell the two kinds of 429 apart: a spent day has come with one of 2 seconds.
  const spent = /\blimit: 0\b/.test(message) ||
    details.some(({ violations }) =>
      violations?.some(({ quotaId }) => quotaId?.includes("PerDay"))
    );
  if (spent) throw new ProviderError("the daily quota is spent", "halt");
  const delay = parseFloat(details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? "");
  throw new ProviderError(
    `HTTP ${error.status}: ${message}`,
    troubleOf(error.status),
    delay * 1000 || undefined,
  );
}

function modelsAt({ url, key, fetch }: Connection): GoogleGenAI["models"] {
  const httpOptions = { baseUrl: url, apiVersion: "v1beta", fetch };
  return new GoogleGenAI({ apiKey: key, httpOptions }).models;
}

export function gemini(connection: Connection): Provider {
  const { model } = connection;
  const models = modelsAt(connection);
  return {
    name: "gemini",
    model,
    async ask({ instructions, data, schema }) {
      const answer = await models.generateContent({
        model,
        contents: data,
        config: {
          systemInstruction: instructions,
          responseMimeType: "application/json",
          responseJsonSchema: schema,
          // The larger models think at length by default, out of the same allowance.
          maxOutputTokens: 4 * MAX_OUTPUT_TOKENS,
          automaticContinuation: false,
        },
      }).catch(rethrow);
      const usage = answer.usageMetadata;
      const blocked = answer.promptFeedback?.blockReason;
      const ending = answer.candidates?.[0]?.finishReason ?? "no candidate";
      return {
        text: answer.text ?? "",
        flaw: blocked
          ? `the prompt was blocked (${blocked})`
          : ending === "STOP"
          ? undefined
          : `the answer was cut off (${ending})`,
        inputTokens: tokenCount.parse(usage?.promptTokenCount),
        outputTokens: tokenCount.parse(usage?.candidatesTokenCount) +
          tokenCount.parse(usage?.thoughtsTokenCount),
        modelVersion: answer.modelVersion,
      };
    },
  };
}

/** One vector for each text, of which there may be 100. */
export async function geminiVectors(connection: Connection, texts: string[]): Promise<number[][]> {
  const { embeddings = [] } = await modelsAt(connection).embedContent({
    model: connection.model,
    // A plain list of strings would be taken for the parts of one text.
    contents: texts.map((text) => ({ parts: [{ text }] })),
    config: { outputDimensionality: 256 },
  }).catch(rethrow);
  const vectors = embeddings.flatMap(({ values }) => values?.length === 256 ? [values] : []);
  if (vectors.length === texts.length) return vectors;
  throw new ProviderError(`${vectors.length} vectors came for ${texts.length} texts`, "halt");
}
