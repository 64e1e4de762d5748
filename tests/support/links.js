// What chat programs, mail and trackers do to a link, for the tests of the page and the command line.

/** Each takes a link's fragment, such as #replay=cc1.AA_B, and returns what is left of it. */
export const MANGLINGS = {
  "Markdown's backslashes": (fragment) => fragment.replace(/[-_]/g, "\\$&"),
  "an escaped =": (fragment) => fragment.replace("=", "%3D"),
  "an escaped #": (fragment) => fragment.replace("#", "%23"),
  "a tracker's field in front": (fragment) => fragment.replace("#", "#utm_source=x&"),
  "a last - or _ taken for punctuation": (fragment) => fragment.replace(/[-_]+$/, ""),
};

// The first release wrote these. Each has a _ inside, and ends with - or _.
export const FRAGMENTS = {
  replay:
    "#replay=cc1.AABD3BtsSTz3YdeVHflh4AAAFkwYB6CkABAAtlbYBkQGSGRYvd2cAATiDcy6f_MFxuCI7GUVhgi-",
  custom: "#custom=cl1.AAAVYNVeC_TDnTtw9MeirK6WhB3Dg-",
};
