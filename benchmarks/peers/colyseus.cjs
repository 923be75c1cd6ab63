// A toy game on Colyseus, in memory. Arguments: the port, and the bytes of padding in each seat's view.
const { Room, Server } = require("@colyseus/core");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const [port, padding] = process.argv.slice(2).map(Number);
const table = "x".repeat(padding);

class Toy extends Room {
  maxClients = 5;
  moves = 0;
  secrets = [0, 0, 0, 0, 0];

  onCreate() {
    this.onMessage("place", (client, card) => {
      const seat = this.moves % this.maxClients;
      if (client !== this.clients[seat]) return;
      this.moves += 1;
      this.secrets[seat] = card;
      this.clients.forEach((each, index) => {
        each.send("update", { moves: this.moves, secret: this.secrets[index], table });
      });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("toy", Toy);
server.listen(port, "127.0.0.1").then(() => console.log(`http://127.0.0.1:${port}/`));
