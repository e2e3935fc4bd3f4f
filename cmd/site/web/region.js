// Chooses the paper that the browser's region uses.

/** The regions that Unicode's CLDR gives Letter, and the territories of the US. All others have A4. */
const letterRegions = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE AS GU MP UM VI'.split(' ');

export function regionalPaper() {
  try {
    // A language with no region, such as "de", takes its likeliest.
    const { region = '' } = new Intl.Locale(navigator.language).maximize();
    return letterRegions.includes(region) ? 'Letter' : 'A4';
  } catch {
    return 'Letter'; // as the command does
  }
}
