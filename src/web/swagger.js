// Starts Swagger UI. It opens on the five calls that play a game, and carries each answer over to the next request.

/** By their `operationId`s. Only this page groups them, since a tag in the document would rearrange generated clients. */
const FIRST_GAME = ["sign_up", "create_game", "get_game", "make_move", "list_events"];
const TAG = "Play a game";
const GAME_PATH = "/v1/games/{id}";
/** Under this key, the last game's id and a legal move outlast a reload, as Swagger UI's token does. */
const LAST_GAME = "talon-swagger-game";

/** Swagger UI has no types of its own. */
const page = /** @type {any} */ (window);

/** @param {any} spec */
function withFirstGameOnTop(spec) {
  const description =
    "Execute these in order. The token, the game's id and a legal move are filled in for you. To play on, get the game and move again.";
  spec.tags.unshift({ name: TAG, description });
  for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
    const step = FIRST_GAME.indexOf(operation.operationId) + 1;
    if (step > 0) Object.assign(operation, { tags: [TAG], summary: `${step}. ${operation.summary}` });
  }
  return spec;
}

/** Any other operations stay in the document's order. @param {any} a @param {any} b */
function bySteps(a, b) {
  const step = (/** @type {any} */ it) => FIRST_GAME.indexOf(it.getIn(["operation", "operationId"]));
  return step(a) - step(b);
}

let filledInId = "";

/** @param {any} ui @param {string} id */
function fillInGameId(ui, id) {
  // Each change draws the page again, so all of them take a second or two.
  if (id === filledInId) return;
  filledInId = id;
  for (const [path, methods] of ui.specSelectors.specJsonWithResolvedSubtrees().get("paths")) {
    if (!path.startsWith(GAME_PATH)) continue;
    for (const [method, operation] of methods) {
      const parameter = operation.get("parameters").find((/** @type {any} */ it) => it.get("name") === "id");
      // The value is kept in one place until the operation has been opened, and in another afterwards.
      ui.specActions.changeParam([path, method], "id", "path", id);
      ui.specActions.changeParamByIdentity([path, method], parameter, id);
    }
  }
}

/** @param {any} ui @param {object} move */
function fillInMove(ui, move) {
  const pathMethod = [`${GAME_PATH}/moves`, "post"];
  ui.oas3Actions.setRetainRequestBodyValueFlag({ value: true, pathMethod });
  ui.oas3Actions.setRequestBodyValue({ value: JSON.stringify(move, null, 2), pathMethod });
}

/** @param {any} ui @param {any} answer */
function carryOver(ui, answer) {
  if (answer?.access_token) {
    const schema = { type: "http", scheme: "bearer" };
    ui.authActions.authorizeWithPersistOption({ bearer: { name: "bearer", schema, value: answer.access_token } });
  }
  if (!answer?.legal_moves || !answer.id) return;
  const game = { id: answer.id, legal_moves: answer.legal_moves.slice(0, 1) };
  fillInGameId(ui, game.id);
  if (game.legal_moves.length > 0) fillInMove(ui, game.legal_moves[0]);
  localStorage.setItem(LAST_GAME, JSON.stringify(game));
}

async function start() {
  const ui = page.SwaggerUIBundle({
    dom_id: "#swagger-ui",
    spec: withFirstGameOnTop(await (await fetch("../openapi.json")).json()),
    docExpansion: "none",
    defaultModelsExpandDepth: 0,
    deepLinking: true,
    operationsSorter: bySteps,
    tryItOutEnabled: true,
    persistAuthorization: true,
    validatorUrl: "none",
    onComplete: () => carryOver(ui, JSON.parse(localStorage.getItem(LAST_GAME) ?? "null")),
    responseInterceptor: (/** @type {any} */ response) => {
      if (response.ok) carryOver(ui, response.body);
      return response;
    },
  });
  ui.layoutActions.show(["operations-tag", TAG], true);
}

start();
