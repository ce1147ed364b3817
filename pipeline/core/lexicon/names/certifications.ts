/**
 * Standards and rules that a company may claim to meet: each by its name, and the pattern of its
 * spellings if it has more than one. `$1` is what the pattern's group holds.
 */
export const CERTIFICATIONS: Record<string, string> = {
  "SOC 2 Type II": String
    .raw`SOC ?(?:2|II)®?[ ,(-]*Type[ -]?(?:(?:1|I) ?(?:&|and|/) ?(?:Type )?)?(?:2|II)`,
  "SOC 2 Type I": String.raw`SOC ?(?:2|II)®?[ ,(-]*Type[ -]?(?:1|I)`,
  "SOC 2": "SOC[ -]?(?:2|II)|AICPA SOC(?! ?[1-3I])",
  "SOC $1": "SOC ?([13])",
  "ISO $1": String.raw`ISO(?: ?/? ?IEC)?[ :-]?(9001|1[347]\d{3}|2[0267]\d{3}|4[25]001|50001)`,
  "PCI DSS": "PCI(?:[ -]?DSS)?",
  "Cyber Essentials Plus": "Cyber ?Essentials Plus",
  "CSA STAR": "CSA[ -]STAR",
  "21 CFR Part 11": "(?:21 )?CFR Part 11",
  "NIST 800-$1": "NIST (?:SP )?800-(53|171)",
  "NIST CSF": "NIST (?:CSF|Cybersecurity Framework)",
  "Data Privacy Framework": "Data Privacy Framework|EU-US DPF",
  "B Corp": "B[ -]Corp(?:oration)?",
  "GDPR": "GDPR|DSGVO|RGPD|RODO",
  "HIPAA": "HIPAA|HIPPA",
  "WCAG $1": String.raw`WCAG ?(2\.[012])`,
  "NIS2": "NIS[ -]?2",
  "BSI C5": "BSI[ -]C5",
  "Regulation F": "Reg(?:ulation)? F",
};

export const CERTIFICATIONS_OF_ONE_SPELLING = `
APPI, CASA, CCPA, CJIS, CMMC, COPPA, CPRA, Cyber Essentials, DORA, DPDP, eIDAS, EU AI Act, FDCPA, FedRAMP, FERPA,
FIPS 140-2, FIPS 140-3, FISMA, GLBA, HDS, HITECH, HITRUST, IRAP, ISAE 3402, ITAR, KVKK, LGPD, PDPA, PHIPA,
PIPEDA, IEC 62304, IEC 62443, ISMAP, NEN 7510, OHSAS 18001, POPIA, Privacy Shield, SecNumCloud, Section 508, SOX, StateRAMP, TCPA, TISAX, TX-RAMP`;
