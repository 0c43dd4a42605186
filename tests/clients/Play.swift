// Plays a match of each game through the generated Swift client.

@main
enum Play {
    static func main() async throws {
        let configuration = TalonAPIConfiguration.shared
        configuration.basePath = CommandLine.arguments[1]
        let me = try await PlayersAPI.signUp(naming: Naming(name: "Sofía"))
        configuration.customHeaders["Authorization"] = "Bearer \(me.accessToken)"
        for rules in try await ServerAPI.getRules().games {
            let options = rules.game != "chinchon" ? GameOptionOverrides(matchPoints: 3) : GameOptionOverrides(outAt: 40)
            let bots = Array(repeating: "regular", count: rules.minSeats - 1)
            var view = try await LobbyAPI.createGame(newGame: NewGame(bots: bots, game: rules.game, options: options))
            while view.status == "active" {
                if let move = view.legalMoves.first {
                    view = try await GamesAPI.makeMove(id: view.id, move: move)
                } else {
                    view = try await GamesAPI.getGame(id: view.id, after: Int(view.version), wait: 30)
                }
            }
            let events = try await EventsAPI.listEvents(id: view.id, limit: 500).events
            print(
                "Swift: \(view.game) ended as \(view.endReason ?? "") against \(view.seats[1].bot ?? ""),",
                "\(view.state?.scores ?? []); \(events.count) events from \(events[0].type)")
        }
    }
}
