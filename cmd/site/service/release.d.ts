/** What the builder puts above service.js. Paths start at the folder of index.html. */
declare const release: {
  version: string;
  page: string;
  core: string[]; // what every visit needs
  lazy: string[]; // what the page fetches when it first needs it
};
