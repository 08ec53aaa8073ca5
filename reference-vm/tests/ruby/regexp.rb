require_relative "_check"

# Where Ruby's dialect differs from PCRE2's. Each row runs often enough to be compiled to machine code.
[
  [/a.b/m, "a\nb", ["a\nb"]],
  [/(?m:.)./, "\n\n\na", ["\na"]],
  [/^b$/, "a\nb\n", ["b"]],
  [/\h+\H/, "zfF0g", ["fF0g"]],
  [/a{,2}b{,}/, "aaab{,}", ["aab{,}"]],
  [/a{2}?b/, "ab", ["b"]],
  [Regexp.new("(?:a{1,2})+a"), "aaa", ["aaa"]],
  [/a(?i)b|c/, "c aC", ["aC"]],
  [/ a\ b [ ] # a comment with a (
    c/x, "a b c", ["a b c"]],
  [/[a-z&&[^aeiou]]+/, "aebcdi", ["bcd"]],
  [/[^[^0-9]5]+/, "a5123", ["123"]],
  [/\w+/, "éa_1é", ["a_1"]],
  [/(?u)\w+/, " éa ", ["éa"]],
  [/\bb/, "éb b", ["b"]],
  [/[[:alpha:]]+[[:^alpha:]]/, "1añ2", ["añ2"]],
  [/\p{Greek}\p{^Letter}/, "aβ!", ["β!"]],
  [/\p{Lu}+/i, "1aÉ", ["aÉ"]],
  [/\u{61 e9}+\xC3\xA9/, "aééé", ["aééé"]],
  [/\v\cA\101/, "\n\v\1A", ["\v\1A"]],
  [/(a)(?<n>b)/, "ab", ["ab", "b"]],
  [/(?<n>a)|(?<n>b)\k<n>/, "bb", ["bb", nil, "b"]],
  [/(?<digit>\d){0}\g<digit>-\g<digit>/, "1-2", ["1-2", "2"]],
  [/(?<nest>\((?:[^()]|\g<nest>)*\))/, "x(a(b)c)", ["(a(b)c)", "(a(b)c)"]],
  [/(.)(.)\k<-2>/, "xaba", ["aba", "a", "b"]],
  [/(<)?a(?(1)>|;)/, "<a;", ["a;", nil]],
  [/a\Kb/, "ab", ["b"]],
  [/\xFF./n, "a\xFF\xFE".b, ["\xFF\xFE".b]],
].each { |regexp, subject, groups| 14.times { check(regexp.match(subject).to_a, groups) } }

{
  "[a" => "premature end of char-class", "(a" => "end pattern with unmatched parenthesis",
  "a)" => "unmatched close parenthesis", "*" => "target of repeat operator is not specified",
  "[b-a]" => "empty range in char class", "\\2" => "invalid backref number/name",
  "\\k<x>" => "undefined name <x> reference", "(?<=a*)" => "invalid pattern in look-behind",
  "[\\d-a]" => "unmatched range specifier in char-class", "\\p{Nope}" => "invalid character property name {Nope}",
  "[[:nope:]]" => "invalid POSIX bracket type",
}.each { |source, why| check_raises(RegexpError, "#{why}: /#{source}/") { Regexp.new(source) } }
["\\p{Zs\0}", '\p{Zs}'.b, "#{"(" * 4096}#{")" * 4096}"].each { |source| check_raises(RegexpError) { Regexp.new(source) } }
check_raises(RegexpError, 'never ending recursion: /(?<a>\g<a>)/') { Regexp.new('(?<a>\g<a>)').match?("a") }
check_raises(ArgumentError) { "\xFF" =~ /a/ }
check_raises(Encoding::CompatibilityError) { "\xFF".b =~ /é/ }
check([/a/.encoding, /\u00e9/.encoding, Regexp.new("#é", Regexp::EXTENDED).encoding],
      [Encoding::US_ASCII, Encoding::UTF_8, Encoding::UTF_8])

check([/a\/b/ix.inspect, /(?i:a)/.to_s, /(?i:a)(?m:b)/.to_s], ['/a\/b/ix', "(?i-mx:a)", "(?-mix:(?i:a)(?m:b))"])
check([Regexp.union("a.b", /c/i).source, Regexp.escape("a b\n*")], ['a\.b|(?i-mx:c)', 'a\ b\n\*'])

# The last match belongs to the method that made it.
def match_elsewhere = "z" =~ /z/
check("où 12" =~ /(\d)(\d)(x)?/, 3)
match_elsewhere
"q".match?(/q/)
check([$&, $`, $', $1, $3, $+, $~.offset(2), $~.byteoffset(2)], ["12", "où ", "", "1", nil, "2", [4, 5], [5, 6]])
/(?<year>\d+)-(?<day>x)?/ =~ "2024-"
check([year, day, $~.named_captures, $~.inspect],
      ["2024", nil, {"year" => "2024", "day" => nil}, '#<MatchData "2024-" year:"2024" day:nil>'])
check(/(.)(.)(.)(.)(.)(.)(.)/.match("abcdefg").dup.values_at(7, 1..2), %w[g a b])

# A match keeps the text that it saw, short or long, and a later match sees the change.
[1, 300].each do |length|
  subject = "a" * length
  first = subject.match(/./)
  subject.setbyte(0, 98)
  check([first[0], subject.match(/./)[0]], %w[a b])
  check(subject.force_encoding("BINARY").match(/./).string.encoding, Encoding::BINARY)
end

check(["né".gsub(//, "-"), "a.b".sub(".", '[\`\0\\\\]'), "ab".sub(/(?<x>a)/, '\k<x>\1!'), "ab".gsub(/./, "a" => 1)],
      ["-n-é-", "a[a.\\]b", "a!b", "1"])
check(["a1b22".gsub(/\d+/) { $&.size }, $&, "a1b2".scan(/(\w)(\d)/), "aaa".gsub(/a/).count], ["a1b2", "22", [%w[a 1], %w[b 2]], 3])
shrinking = +"aaa"
check_raises(RuntimeError, "string modified") { shrinking.gsub(/a/) { shrinking.clear } }

# Backtracking far deeper than the C stack could hold
check(("ab" * 50_000).match?(/\A(?:a|b)*\z/), true)
check_raises(Regexp::TimeoutError) { Regexp.new('\A(a*)*\1b?\z', timeout: 0.001).match?("#{"a" * 60}!") }
check_raises(Regexp::TimeoutError) { Regexp.new('(a)[ab]*+\1[cd]', timeout: 0.001).match?("a" * 200_000) } # few steps at each place

%w[( (?: (?-mix:].each do |opening|
  nested = Regexp.new("#{opening * 450}a#{")" * 450}")
  14.times { check(nested.match?("ba"), true) }
end

# An escaped text matches itself and nothing else, and splitting on a captured separator loses nothing.
seed = 11
random = ->(limit) { (seed = (seed * 1103515245 + 12345) % 2**31) / 256 % limit }
alphabet = "a.*+?^$|\\[](){}- #\n/é".chars
60.times do
  needle, haystack = [2, 20].map { |most| Array.new(random[most] + 1) { alphabet[random[alphabet.size]] }.join }
  escaped = Regexp.new("(#{Regexp.escape(needle)})", Regexp::EXTENDED)
  check([haystack.index(escaped), haystack.rindex(escaped)], [haystack.index(needle), haystack.rindex(needle)])
  check([haystack.gsub(escaped, "<>"), haystack.split(escaped).join], [haystack.gsub(needle, "<>"), haystack])
end

# A literal is made with its file, and once.
check_raises(SyntaxError, "f.rb:2: empty range in char class: /[b-a]/") { eval("$ran = true\ndef never = /[b-a]/", nil, "f.rb") }
check($ran, nil)
check_raises(SyntaxError) { eval('proc { /\k<x>/ }') }
check_raises(RegexpError) { eval('/#{"[b-a]".dup}/') }
check(Array.new(2) { /once/ }.uniq(&:object_id).map(&:frozen?), [true])
check_raises(RegexpError, "upper is smaller than lower in repeat range: /a{3,1}/") { Regexp.new("a{3,1}") }
check(Regexp.new("(?x:a#)\n)").to_s, "(?x-mi:a#)\n)")

# A timeout is for the whole of a search, also one that goes backward.
check_raises(Regexp::TimeoutError) { ("a" * 300_000).rindex(Regexp.new('(a)a*+\1', timeout: 0.01)) }
