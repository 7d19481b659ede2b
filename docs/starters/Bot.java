// A Tilefray bot, for Java 17. Try it with: tilefray contest --bot "java Bot.java" --bot easy
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

class Bot {
    // One line in, one line out. Print anything else with System.err.
    public static void main(String[] args) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json turn = Json.parse(line);
            Json view = turn.get("view");
            Json me = view.get("units").where(unit -> unit.number("id") == turn.number("you")).get(0);
            System.out.println("[" + String.join(",", decide(view, me)) + "]");
        }
    }

    static List<String> decide(Json view, Json me) {
        List<Json> others = view.get("units")
            .where(unit -> unit.number("team") != me.number("team") && unit.number("room") == me.number("room"));
        List<Tile> enemies = new ArrayList<>();
        Set<Tile> marked = new HashSet<>();
        for (Json other : others) {
            // An enemy in a thicket is listed where you last saw it, and may have moved since.
            if (other.number("hp") > 0 && !other.get("hidden").isTrue()) enemies.add(Tile.of(other));
            for (Json cast : view.get("casts").where(one -> one.number("id") == other.number("id"))) {
                for (Json tile : cast.get("tiles").list()) marked.add(new Tile(tile.at(0).number(), tile.at(1).number()));
            }
        }
        List<Tile> tiles = new ArrayList<>(goals(view, me));
        tiles.removeIf(tile -> groundAt(view, tile) == '#');
        Tile goal = (tiles.isEmpty() ? enemies : tiles).stream()
            .max(Comparator.comparingInt(tile -> worth(tile, view, me, enemies, marked)))
            .orElse(Tile.of(me));

        List<String> orders = new ArrayList<>();
        orders.add("{\"type\":\"goto\",\"row\":" + goal.row() + ",\"col\":" + goal.col() + "}");
        // These aim at the nearest enemy. They do nothing if none is near enough, or if they are not ready.
        orders.add("{\"type\":\"strike\"}");
        orders.add("{\"type\":\"skill\"}");
        orders.add("{\"type\":\"skill\",\"slot\":2}");
        List<Json> offer = me.get("offer").list();
        if (!offer.isEmpty()) orders.add("{\"type\":\"takeRelic\",\"relic\":\"" + offer.get(0).text() + "\"}");
        return orders;
    }

    static int worth(Tile tile, Json view, Json me, List<Tile> enemies, Set<Tile> marked) {
        String home = view.get("match").get("rules").get("classes").get(me.get("class").text()).get("home").text();
        int score = -tile.stepsTo(Tile.of(me));
        // A hero hits harder on its home ground.
        if (groundAt(view, tile) == Character.toUpperCase(home.charAt(0))) score += 5;
        // A shrine pays those who fight for it.
        if (enemies.stream().anyMatch(enemy -> tile.stepsTo(enemy) <= me.number("reach"))) score += 3;
        // An enemy's skill is about to land here.
        if (marked.contains(tile)) score -= 10;
        return score;
    }

    /** The tiles where the points are. Only the table of the match's own objective has rows. */
    static List<Tile> goals(Json view, Json me) {
        Tile here = Tile.of(me);
        int team = me.number("team");
        if ("turf".equals(view.get("match").get("objective").text())) {
            Set<Tile> ours = new HashSet<>(Tile.ofAll(view.get("turf").where(tile -> tile.number("team") == team)));
            return here.around(4).stream().filter(tile -> !ours.contains(tile) && !tile.equals(here)).toList();
        }
        Json banners = view.get("banners");
        if (!banners.where(banner -> banner.number("carrier") == me.number("id")).isEmpty()) {
            Json own = banners.where(banner -> banner.number("id") == team).get(0);
            return List.of(new Tile(own.number("homeRow"), own.number("homeCol")));
        }
        // An enemy's banner is worth going to, and so is ours when it is away from home.
        List<Json> wanted = banners.where(b -> b.number("id") != team || b.number("carrier") + b.number("returnsAt") > 0);
        List<Json> places = view.get("shrines").where(shrine -> shrine.number("closesAt") > view.number("tick") + 30);
        if (places.isEmpty()) places = view.get("shrines").list();
        if (places.isEmpty()) places = view.get("rounds").list();
        return Tile.ofAll(places).stream()
            .min(Comparator.comparingInt(here::stepsTo))
            .map(place -> place.around(1))
            .orElse(Tile.ofAll(wanted));
    }

    /** A letter of the map. All that lies outside it is rock. */
    static char groundAt(Json view, Tile tile) {
        List<Json> rows = view.get("rooms").at(0).get("tiles").list();
        String row = tile.row() >= 0 && tile.row() < rows.size() ? rows.get(tile.row()).text() : "";
        return tile.col() >= 0 && tile.col() < row.length() ? row.charAt(tile.col()) : '#';
    }
}

record Tile(int row, int col) {
    static Tile of(Json place) {
        return new Tile(place.number("row"), place.number("col"));
    }

    static List<Tile> ofAll(List<Json> places) {
        return places.stream().map(Tile::of).toList();
    }

    int stepsTo(Tile other) {
        return Math.abs(row - other.row) + Math.abs(col - other.col);
    }

    List<Tile> around(int far) {
        List<Tile> tiles = new ArrayList<>();
        for (int r = -far; r <= far; r++) {
            for (int c = -far; c <= far; c++) tiles.add(new Tile(row + r, col + c));
        }
        return tiles;
    }
}

/** A JSON value, since Java has no reader of its own. You should not need to change anything from here on. */
record Json(Object value) {
    static Json parse(String text) {
        return new Parser(text).next();
    }

    Json get(String name) {
        if (value instanceof Map<?, ?> fields && fields.get(name) instanceof Json field) return field;
        throw new IllegalArgumentException("There is no field called " + name);
    }

    @SuppressWarnings("unchecked")
    List<Json> list() { return (List<Json>) value; }
    List<Json> where(Predicate<Json> test) { return list().stream().filter(test).toList(); }
    Json at(int index) { return list().get(index); }
    double decimal() { return (Double) value; }
    int number() { return (int) decimal(); }
    int number(String name) { return get(name).number(); }
    String text() { return (String) value; }
    boolean isTrue() { return Boolean.TRUE.equals(value); }
    boolean isNull() { return value == null; }

    private static class Parser {
        private final String text;
        private int at = 0;

        Parser(String text) {
            this.text = text;
        }

        Json next() {
            if (take('{')) {
                Map<String, Json> fields = new HashMap<>();
                for (; !take('}'); take(',')) {
                    String name = next().text();
                    take(':');
                    fields.put(name, next());
                }
                return new Json(fields);
            }
            if (take('[')) {
                List<Json> items = new ArrayList<>();
                for (; !take(']'); take(',')) items.add(next());
                return new Json(items);
            }
            if (take('"')) return new Json(restOfString());
            int start = at;
            while (at < text.length() && ",]} ".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            return new Json(switch (word) {
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(word);
                default -> Double.valueOf(word);
            });
        }

        private boolean take(char wanted) {
            while (text.charAt(at) <= ' ') at++;
            if (text.charAt(at) != wanted) return false;
            at++;
            return true;
        }

        private String restOfString() {
            var result = new StringBuilder();
            for (char letter = text.charAt(at++); letter != '"'; letter = text.charAt(at++)) {
                if (letter != '\\') {
                    result.append(letter);
                } else if (text.charAt(at) == 'u') {
                    result.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                    at += 5;
                } else {
                    result.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
                }
            }
            return result.toString();
        }
    }
}
