require_relative "_check"

# Slicing counts characters, and an index just past the end selects nothing unless it has a length.
word = "naïveté"
check([word[2], word[-1], word[1, 3], word[4..], word[...-5], word[7], word[7, 1], word[8, 1]],
      ["ï", "é", "aïv", "eté", "na", nil, "", nil])
check([word["ïv"], word[/v(.)/, 1], word[/(?<last>.)\z/, :last], word[/x/]], ["ïv", "e", "é", nil])
check([word.byteslice(2, 2), word.byteslice(2, 1).valid_encoding?, word.size, word.bytesize], ["ï", false, 7, 9])

edited = word.dup
edited[2] = "i"
edited[-1..] = "y"
edited.insert(-1, "!").prepend("a ")
check([edited.slice!(0, 2), edited, edited.ascii_only?], ["a ", "naivety!", true])
check_raises(IndexError, "index 9 out of string") { edited[9] = "x" }
check_raises(RangeError, "9..10 out of range") { edited[9..10] = "x" }
check_raises(IndexError, "offset 3 does not land on character boundary") { word.dup.bytesplice(3, 1, "") }
check_raises(FrozenError) { "cold".freeze.strip! }

twice = +"ab"
check(twice.concat(twice, twice), "ababab")
twice[1] = twice
check(twice, "aababababab")

# Searching
check([word.index("v"), word.rindex(/[aeï]/), word.byteindex("v"), word.index("", 7), word.index("", 8)], [3, 4, 4, 7, nil])
check([word.start_with?("na\xC3"), word.end_with?("\xA9"), word.include?("\xAF")], [false, false, false])
check(["k=v=w".partition("="), "k=v=w".rpartition(/=/), "k".rpartition("=")], [%w[k = v=w], %w[k=v = w], ["", "", "k"]])

# Splitting. A NUL is not a space.
check([" a  b\0c\n".split, " a b ".split(" ", -1), "a,b,,".split(","), "a,b,,".split(",", 3)],
      [["a", "b\0c"], ["a", "b", ""], %w[a b], ["a", "b", ","]])
check(["a1b".split(/(\d)/), "né".split(""), "a b".split(/\b/)], [%w[a 1 b], %w[n é], ["a", " ", "b"]])
check(["a\r\nb".lines(chomp: true), "a\n\n\nb".lines(""), "a;b".each_line(";").to_a], [%w[a b], ["a\n\n", "b"], ["a;", "b"]])
check(["e\u0301🇫🇷".grapheme_clusters.size, "é\xFF".chars, "é".each_byte.to_a, "é".each_codepoint.to_a], [2, ["é", "\xFF"], [195, 169], [233]])

# Trimming and padding
check(["\0 a \0".strip, "a\r\n".chomp, "a\n\n".chomp(""), "né".chop, "a".dup.chomp!], ["a", "a", "a", "n", nil])
check(["é".center(6, "«»"), "7".rjust(3, "0"), "--a-b--".strip("-")], ["«»é«»«", "007", "a-b"])

# Case
check(["straße ǆ".upcase, "ǆEM".capitalize, "Ñu".swapcase, "É".downcase(:ascii), "I".downcase(:turkic)],
      ["STRASSE Ǆ", "ǅem", "ñU", "É", "ı"])
check(["@AZ[`az{é".b.upcase, "Maß".casecmp?("MASS"), "a".casecmp("B")], ["@AZ[`AZ{é".b, true, -1])

# Selectors
check(["hello".tr("a-y", "b-z"), "héllo".tr("^l", "*"), "aabb".tr_s("ab", "x"), "a-b".delete("a\\-"), "aaééb".squeeze],
      ["ifmmp", "**ll*", "x", "b", "aéb"])
check(["banana bandana".count("a"), "banana".count("a-n", "^b"), "a".b.tr("z", "é").encoding], [6, 5, Encoding::BINARY])
check_raises(ArgumentError, 'invalid range "z-a" in string transliteration') { "a".count("z-a") }

check(%w[az Zz 1.9 a-9 -9 ** zz99].map(&:succ), %w[ba AAa 2.0 a-10 -10 *+ aaa00])
check(["8".upto("11").to_a, "08".upto("11", true).to_a, "y".upto("ab").to_a], [%w[8 9 10 11], %w[08 09 10], []])

# Literals
check("\0\x7F\e#x\#{é\xFF\u2028".inspect, '"\u0000\u007F\e#x\#{é\xFF\u2028"')
check(["\0é😀".dump, "é".b.inspect], ['"\x00\u00E9\u{1F600}"', '"\xC3\xA9"'])
check([:a?, :[]=, :"a b", :"9", :@a, :"@", :$1, :é, :"a=b"].inspect, '[:a?, :[]=, :"a b", :"9", :@a, :"@", :$1, :é, :"a=b"]')
check([:abc[1..], :abc.upcase, :b <=> :a, :abc.name.equal?(:abc.name)], ["bc", :ABC, 1, true])

# Deduplication outlives collections, and tells encodings apart.
kept = -"shared #{1}"
GC.start
check([(-"shared #{1}").equal?(kept), (-"shared 1".b).equal?(kept)], [true, false])

# Long copies and tails share their bytes, and no change to one shows in another.
[
  ->(text) { text << "!" }, ->(text) { text.setbyte(-1, 33) }, ->(text) { text[-2] = "!" }, ->(text) { text.chop! },
  ->(text) { text.succ! }, ->(text) { text.clear << "!" }, ->(text) { text.slice!(0, 390) << text.concat("!") },
  ->(text) { text.upcase! }, ->(text) { text.replace("!" * 300) }, ->(text) { [33].pack("XC", buffer: text) },
].each do |change|
  whole = "é" + "ab" * 200
  relatives = [whole, whole.dup, whole[1..], whole.match(/é/).post_match, String.new(whole)]
  expected = relatives.map { |text| text.chars.join }
  GC.start
  relatives.zip(expected) do |text, unshared|
    [text, unshared].each(&change)
    check(relatives, expected)
  end
end
check([("é" + "a" * 300).tap(&:size)[1..].ascii_only?, ("é" * 300).tap(&:size).byteslice(1..).valid_encoding?], [true, false])

# A conversion may change the receiver under the method that asked for it.
victim = "x" * 500
shrinker = Object.new
shrinker.define_singleton_method(:to_int) { victim.clear.size + 400 }
check([victim[shrinker, 50], victim.getbyte(shrinker), victim.index("x", shrinker)], [nil, nil, nil])

# A string behaves as the array of its characters, however it is walked or changed.
seed = 7
random = ->(limit) { (seed = (seed * 1103515245 + 12345) % 2**31) / 256 % limit }
alphabet = ["a", "b", " ", "é", "あ", "😀"]
model = Array.new(120) { alphabet[random[6]] }
text = model.join
100.times do
  at, count, character = random[model.size], random[4], alphabet[random[6]]
  check(text[at, count], model[at, count].join)
  check(text.index(part = text[at, count + 1]), model.each_cons(part.size).find_index(part.chars))
  check(text.rindex(character, at), model[..at].rindex(character))
  check(text.index(/#{character}/, at), model[at..].index(character)&.+(at))
  text[at, count] = model[at, count] = character if random[4] == 0
  check(text.size, model.size)
end
check([text.reverse, text.dump.undump], [model.reverse.join, text])

growing = "é" * 60
sizes = ["ü", "a", "\xE2", "\x82", "\xAC", "€"].map { [(growing << it).size, growing[-1].b] }
check sizes, [[61, "ü".b], [62, "a"], [63, "\xE2".b], [64, "\x82".b], [63, "€".b], [64, "€".b]]
check ("aé€😀" * 700).size, 2800
check [1.., 3..-1, 4.., 0...-1, 1..4, 1...1].map { "éüö"[it] }, ["üö", "", nil, "éü", "üö", ""]

long = -> { ("a" * 300 + "é").tap(&:valid_encoding?) }
check [long.call.chop!, long.call.tap { it[-1] = "e" }, long.call.sub(/é/, "e")].map(&:ascii_only?), [true] * 3
check [long.call.insert(1, "\xFF"), long.call.sub(/a/, "\xFF")].map(&:valid_encoding?), [false] * 2
check [-1, -3, -4, -9, -2**62].map { "é\xFFü"[it] }, ["ü", "é", nil, nil, nil]
check %w[ǅ ǈ ᾈ].map(&:swapcase), %w[dŽ lJ ἀΙ]
check %w[ᾳ ᾼ ᾴ ŉa Აბ ßa].map(&:capitalize), ["ᾼ", "ᾼ", "\u0386\u0345", "ʼNa", "აბ", "Ssa"]
check [:"$-é", :"$-éa", :"$-"].map(&:inspect), [":$-é", ':"$-éa"', ':"$-"']

# A name with a high byte is never taken for ASCII.
name = begin
  send("a\xFC".dup.force_encoding("US-ASCII"))
rescue NameError, EncodingError => error
  NameError === error ? error.name : :é
end
check name.to_s.force_encoding("UTF-8").ascii_only?, false

# Selectors with many ranges, and one code listed twice.
from, to = [0x4e00, 0x5e00].map { |first| Array.new(300) { first + 2 * it }.pack("U*") }
text = (0x4e00...0x5100).to_a.pack("U*") * 2
check [text.count(from), text.count("^#{from}"), text.delete(from, "\u4e00-\u4e09").size], [600, 936, 1526]
check text.tr("#{from}\u4e02", "#{to}a-z")[0, 5], "\u5e00\u4e01a\u4e03\u5e04"
check text.tr(from, "a-cx")[0, 11].delete("^a-z"), "abcxxx"

check ["a" * 900 + "é", "é" + "a" * 900].map { it.tap(&:valid_encoding?).byteslice(2..).ascii_only? }, [false, true]
