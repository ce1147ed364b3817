/** What an answer says when it is not the page. A `^` ties a phrase to the start of its line. */
export default {
  /** A bot check, or a refusal. */
  challengeNotice: [
    "^just a moment|^one more step|^attention required|^security check|security checkpoint$",
    "checking (?:if the site|your browser)|verify(?:ing)? (?:that )?you(?: are|.re) (?:a )?(?:human|not a)",
    "are you (?:a )?(?:human|robot)|(?:complete|solve) the (?:captcha|security check)|press (?:&|and) hold",
    "enable (?:javascript|js) and (?:cookies|disable)|unusual (?:traffic|activity) from|pardon our interruption",
    "access (?:to this page )?(?:is |has been |was )?(?:denied|blocked|restricted)|^(?:403 )?forbidden",
    "you(?: have|.ve) been blocked|request(?:ed url)? (?:was |has been )?(?:blocked|rejected|unsuccessful)",
    "too many requests|rate.limit(?:ed| exceeded)|not available in your (?:country|region)",
  ],
  /** The word before a status code, or one that is a notice when it stands alone. */
  errorWord: "error|oops|whoops",
  errorNotice: [
    "(?:page|file|article|content) (?:was |is )?not found|^not found|(?:can.?t|cannot|couldn.t|could not) (?:be found|find (?:the|that|this) page)",
    "page (?:\\S+ ){0,5}(?:does ?n.t exist|does not exist|isn.t available|(?:is )?(?:no longer |un)available)",
    "something(?:.s| has)? (?:went|gone) wrong|(?:an|unexpected) error (?:has )?occurred|application error",
    "(?:internal )?server error|bad gateway|gateway time.?out|service unavailable",
    "(?:^|(?:service|site|server|content|system|app|we)s?(?: is| are|.re)? )(?:temporarily|currently) unavailable",
    "(?:under|down for|undergoing|scheduled) (?:\\w+ )?maintenance|maintenance mode|be (?:right )?back (?:soon|shortly)",
    "(?:site|website|we) (?:is|are) (?:currently |temporarily )?offline|account (?:has been )?suspended|database connection",
  ],
  /** A whole title, or a whole part of one. */
  notFoundTitle: "(?:(?:page|file) )?not found",
  loginNotice: [
    "^(?:please )?(?:sign|log) ?(?:in|on)\\b|password.protected",
    "(?:sign|log) ?in (?:to (?:continue|view|see|access)|required)",
  ],
  /** All that a page says until its scripts have run. */
  waitingNotice: [
    "^(?:loading|redirecting|please wait)|(?:enable|requires?|turn on) javascript",
    "javascript (?:is |must be )?(?:required|disabled|enabled)",
  ],
  /** A page that is not ready yet, and whose coming is news. */
  forthcomingNotice: "coming soon|launching|waitlist|early access|stay tuned",
};
