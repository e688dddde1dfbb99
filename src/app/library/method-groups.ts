import { createToken, listTokens, revokeToken } from "../access/tokens.ts";
import { addFeed, addOpml } from "../feeds/add.ts";
import { exportOpml, listFeeds, removeFeed } from "../feeds/feeds.ts";
import { pollDueFeeds } from "../feeds/poll.ts";
import { geoparseFile } from "../places/geoparse-file.ts";
import { listHomes, setHome } from "../places/homes.ts";
import { addPlaces, listPlaces, removePlaces } from "../places/own-places.ts";
import { searchPlaces } from "../places/resolve.ts";
import { addRule, listRules, removeRule } from "../rules/rules.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { listAdoptions, undoLearning } from "../study/adoptions.ts";
import { createStudy } from "../study/create.ts";
import { exportStudy, importRatings } from "../study/exchange.ts";
import { learnFromStudy } from "../study/learn.ts";
import { reportStudy } from "../study/report.ts";
import { listRaters, removeRater } from "../study/roster.ts";
import { closeStudy, listStudies, removeStudy } from "../study/studies.ts";
import { addCatalogue, listCatalogues, removeCatalogue, showCatalogue } from "../wording/catalogues.ts";

export type Facets = ReturnType<typeof facetsOf>;

/** The library's groups of methods, one for each command that has subcommands. */
export function facetsOf(workspace: Workspace) {
  function bound<Given extends unknown[], Result>(useCase: (workspace: Workspace, ...given: Given) => Result) {
    return (...given: Given) => useCase(workspace, ...given);
  }
  return {
    rules: { list: bound(listRules), add: bound(addRule), remove: bound(removeRule) },
    tokens: { list: bound(listTokens), create: bound(createToken), revoke: bound(revokeToken) },
    feeds: {
      list: bound(listFeeds),
      add: bound(addFeed),
      addOpml: bound(addOpml),
      exportOpml: bound(exportOpml),
      remove: bound(removeFeed),
      poll: bound(pollDueFeeds),
    },
    gazetteer: {
      search: bound(searchPlaces),
      geoparse: bound(geoparseFile),
      list: bound(listPlaces),
      add: bound(addPlaces),
      remove: bound(removePlaces),
      homes: bound(listHomes),
      setHome: bound(setHome),
    },
    wording: {
      list: bound(listCatalogues),
      show: bound(showCatalogue),
      add: bound(addCatalogue),
      remove: bound(removeCatalogue),
    },
    studies: {
      list: bound(listStudies),
      create: bound(createStudy),
      close: bound(closeStudy),
      remove: bound(removeStudy),
      raters: bound(listRaters),
      removeRater: bound(removeRater),
      export: bound(exportStudy),
      import: bound(importRatings),
      report: bound(reportStudy),
      learn: bound(learnFromStudy),
      adoptions: bound(listAdoptions),
      undoLearning: bound(undoLearning),
    },
  };
}
