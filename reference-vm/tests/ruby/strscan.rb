require_relative "_check"
require "strscan"

scanner = StringScanner.new("é = -12;\nrest".dup)
check [scanner.scan(/\d/), scanner.matched?], [nil, false]
check [scanner.getch, scanner.pos, scanner.charpos], ["é", 2, 1]
check scanner.scan(/\A\s*(?<sign>=)\s*/), " = "
check [scanner[:sign], scanner[1], scanner.pre_match, scanner.captures], ["=", "=", "é", ["="]]
check scanner.scan_integer, -12
check [scanner.check(";"), scanner.skip_until(/\n/), scanner.matched, scanner.bol?], [";", 2, "\n", true]
check scanner.unscan.peek(3), ";\nr"
check_raises(StringScanner::Error) { scanner.unscan }
check scanner.inspect, '#<StringScanner 8/14 "...= -12" @ ";\nres...">'
scanner << "!"
check [scanner.scan_until("!"), scanner.eos?], [";\nrest!", true]
check_raises(RangeError, "index out of range") { scanner.pos = 99 }

fixed = StringScanner.new("ab", fixed_anchor: true)
check [fixed.skip(/a/), fixed.match?(/\Ab/), fixed.match?(/(?<=a)b/)], [1, nil, 1]

scanner = StringScanner.new("ab12".dup)
check [scanner.scan(/[0-9]+/), scanner.scan(/[A-Z]/i), scanner[0], scanner[1]], [nil, "a", "a", nil]
check [scanner.scan(/[0-9]*/), scanner.scan(/(x)?(b)/), scanner[1], scanner[-1], scanner[-3]], ["", "b", nil, "b", "b"]
copy = scanner.dup
check [copy.scan_byte, copy.pos, scanner.pos, scanner.size], [49, 3, 2, 3]
scanner.string.clear
check [scanner.eos?, scanner.rest, scanner.peek(1), scanner.getch, scanner.scan(//)], [true, "", "", nil, nil]
check_raises(ArgumentError, "uninitialized StringScanner object") { StringScanner.allocate.scan(/a/) }

# Groups are read from the string as it is now.
scanner = StringScanner.new(+"ab=cd")
scanner.scan(/(?<key>\w+)=(?<value>\w+)(?<end>;)?/)
scanner << "ef"
check [scanner.size, scanner.captures, scanner[-2], scanner[4], scanner[-5]], [4, ["ab", "cd", nil], "cd", nil, nil]
scanner.string.slice!(4..)
check scanner.named_captures, { "key" => "ab", "value" => "c", "end" => nil }
scanner.string.slice!(1..)
check scanner.captures, ["a", nil, nil]
check Class.new(StringScanner) { def [](_) = :mine }.new("a").tap { it.scan(/(a)/) }.captures, ["a"]
