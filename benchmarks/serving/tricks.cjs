// Four seats follow suit, the highest card takes the trick, and the deck is dealt again when it runs out.
// Usage: node tricks.cjs FOLDER_WITH_NODE_MODULES PORT
process.env.NODE_ENV = "production";
const [folder, port] = process.argv.slice(2);
const load = require("node:module").createRequire(`${folder}/`);
const { Server } = load("boardgame.io/server");
const { INVALID_MOVE } = load("boardgame.io/core");

const suit = (card) => Math.floor(card / 13);

function deal(random) {
  const deck = random.Shuffle([...Array(52).keys()]);
  return [0, 1, 2, 3].map((seat) => deck.slice(13 * seat, 13 * seat + 13));
}

function play({ G, playerID, events, random }, card) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  const follows = (held) => G.trick.length > 0 && suit(held) === suit(G.trick[0]);
  if (!hand.includes(card) || (hand.some(follows) && !follows(card))) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick.push(card);
  let next = (seat + 1) % 4;
  if (G.trick.length === 4) {
    next = (next + G.trick.indexOf(Math.max(...G.trick.filter(follows)))) % 4;
    G.scores[next] += 1;
    G.trick = [];
    if (hand.length === 0) G.hands = deal(random);
  }
  events.endTurn({ next: String(next) });
}

const tricks = {
  name: "tricks",
  disableUndo: true,
  setup: ({ random }) => ({ hands: deal(random), trick: [], scores: [0, 0, 0, 0] }),
  moves: { play: { move: play, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    sizes: G.hands.map((hand) => hand.length),
    trick: G.trick,
    scores: G.scores,
  }),
};

Server({ games: [tricks], origins: false }).app.listen(Number(port), "127.0.0.1");
