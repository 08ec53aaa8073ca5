# Times the common methods of the core classes, on whichever Ruby runs it. An argument selects entries by a pattern.
# Each line of output holds the class, the expression, the size, its seconds, and a checksum of its result.

require "stringio"
require "strscan"

SHORTEST_SECONDS = 0.002
SIZES = [10, 1_000].freeze
LARGE = 1_000_000

# What an expression may use. Only those that it names are built.
INPUTS = {
  numbers: "Array.new(n) { |i| i * 7919 % 1_000_003 % (n * 2) }",
  sorted: "Array.new(n) { |i| i }",
  floats: "Array.new(n) { |i| i * 7919 % 1009 / 7.0 }",
  words: "Array.new(n) { |i| \"word\#{i * 7919 % 1_000_003}\" }",
  symbols: "Array.new(n) { |i| :\"name\#{i * 7919 % 1009}\" }",
  pairs: "Array.new(n) { |i| [i * 7919 % 1009, i] }",
  table: "(0...n).to_h { |i| [i, i * 7919 % 1009] }",
  index: "(0...n).to_h { |i| [\"word\#{i * 7919 % 1_000_003}\", i] }",
  text: "('the quick brown fox, ' * (n / 21 + 1))[0, n]",
  accented: "('déjà vu à la carte, ' * (n / 20 + 1))[0, n]",
  lines: "Array.new(n) { |i| \"2026-01-\#{i % 19 + 10} INFO user_\#{i} paid $\#{i * 7}.50 for <item \#{i % 97}>\" }",
  records: "Array.new(n) { |i| { id: i, name: \"user\#{i}\", score: i * 0.5, tags: [:a, :b] } }",
  bignums: "Array.new(n) { |i| 7**40 + i }",
  fractions: "Array.new(n) { |i| Rational(i + 1, i % 11 + 2) }",
  moments: "Array.new(n) { |i| Time.utc(2026) + i * 7919 }",
  coins: "Array.new(n) { |i| Coin.new(i % 50, :cent) }",
  dumped: "Marshal.dump(Array.new(n) { |i| { id: i, name: \"user\#{i}\", score: i * 0.5, at: Point.new(i, i) } })",
  sink: "File.open(File::NULL, 'w')",
  range: "(1..n)",
  bag: "Bag.new(Array.new(n) { |i| i * 7919 % 1009 })",
  set: "Set.new(0...n)",
  evens: "Set.new((0...n).map { |i| i * 2 })",
  points: "Array.new(n) { |i| Point.new(i % 7, i) }",
  versions: "Array.new(n) { |i| Version.new(i * 7919 % 1009) }"
}.freeze

Point = Struct.new(:x, :y)
Options = Struct.new(:width, :height, keyword_init: true)
Coin = Data.define(:amount, :unit)

class Bag
  include Enumerable

  def initialize(items) = @items = items
  def each(&) = @items.each(&)
  def inspect = @items.inspect
end

class Version
  include Comparable
  attr_reader :number

  def initialize(number) = @number = number
  def <=>(other) = number <=> other.number
  def inspect = "v#{number}"
end

# One expression a line, under its class. A leading `+` runs it at the large size too.
TABLE = <<~'TABLE'
  Array
    Array.new(n, 0)
    Array.new(n) { |i| i }
  + numbers.each { |x| x }
  + numbers.map { |x| x + 1 }
    numbers.map(&:to_s)
    numbers.select(&:even?)
    numbers.reject { |x| x > 5 }
    numbers.dup.select! { |x| x > 5 }
    numbers.each_with_index { |x, i| x }
    numbers.each_with_object([]) { |x, all| all << x }
    numbers.reverse_each { |x| x }
    numbers.flat_map { |x| [x, x] }
    numbers.filter_map { |x| x if x > 5 }
    numbers.partition { |x| x > 5 }
  + numbers.group_by { |x| x % 7 }
  + numbers.tally
    numbers.find { |x| x < 0 }
    numbers.index(-1)
    numbers.include?(-1)
    words.include?("none")
    numbers.any? { |x| x < 0 }
    numbers.all?(Integer)
    numbers.count { |x| x > 5 }
    numbers.take_while { |x| x >= 0 }
    numbers.sum
    floats.sum
    numbers.sum { |x| x * 2 }
    numbers.inject(:+)
    floats.inject(:+)
    numbers.inject { |sum, x| sum + x }
    numbers.max
    words.min
    numbers.each { |x| [x, 5].max }
  + numbers.max(3)
    numbers.minmax
    numbers.max(3) { |x, y| y <=> x }
    numbers.max_by { |x| -x }
    numbers.min_by(3) { |x| -x }
  + numbers.sort
    words.sort
    pairs.sort
    numbers.sort { |x, y| y <=> x }
  + numbers.sort_by { |x| -x }
    words.sort_by { |word| [word.size, word] }
  + numbers.uniq
    words.uniq
    numbers.reverse
    numbers.rotate(3)
    ring = numbers.dup; n.times { ring.rotate! }
    numbers.rindex(-1)
    numbers.compact
    pairs.flatten
    pairs.transpose
    pairs.to_h
  + numbers.zip(sorted)
    numbers.zip(sorted) { |x, y| x }
    numbers.each_slice(3) { |slice| slice }
    numbers.each_cons(2) { |x, y| x }
    numbers.product([1, 2])
    numbers.first(5).permutation { |order| order }
    numbers.first(30).combination(2) { |two| two }
    numbers + sorted
  + numbers - sorted
    numbers & sorted
    numbers | sorted
    numbers == numbers.dup
    numbers.hash.class
    numbers[1..]
    numbers.first(3)
    numbers.dup.fill(0)
    numbers.dup.concat(sorted)
    numbers.dup.insert(2, 0)
    numbers.dup.delete(0)
  + queue = []; n.times { |i| queue.push(i) }; n.times { queue.shift }
  + stack = []; n.times { |i| stack.unshift(i) }; n.times { stack.pop }
    numbers.shuffle.size
    numbers.sample.class
    numbers.sample(n / 2).size
    sorted.bsearch { |x| x >= 7 }
  + words.join(" ")
    numbers.join(",")
    numbers.inspect
    numbers.pack("l*")
    n.times { |i| Array.new(4, 0) }
    n.times { |i| [i, i].sum }
    pairs.each { |pair| pair.dup }
    pairs.each { |pair| pair.first + pair.last }
    pairs.each { |pair| pair.all?(&:positive?) }
    pairs.each { |pair| pair.inject(:+) }
    pairs.each { |pair| pair.sort }
    pairs.each { |pair| pair.minmax }
    pairs.each { |pair| pair + pair }
    pairs.each { |pair| pair - [0] }
    pairs.each { |pair| pair <=> pairs[0] }
    pairs.each { |pair| pair.join("-") }
    pairs.each { |pair| pair.zip(pair) }
    pairs.each { |pair| pair.flatten }
    pairs.each { |pair| pair.product(pair) }
    pairs.each { |pair| pair.any? }
    pairs.each { |pair| pair.values_at(1, 0) }
    pairs.uniq(&:first)
    pairs.min_by(&:first)
    symbols.include?(:none)
    floats.include?(-1.0)
    n.times { |i| numbers[i, 3] }
    n.times { |i| numbers[i..i + 2] }
  + rest = numbers; rest = rest.drop(1) until rest.empty?
  + queue = numbers.dup; n.times { queue.unshift(queue.pop) }
    queue = numbers.dup; n.times { queue.insert(0, 1) }
  + queue = numbers.dup; queue.shift(2) until queue.empty?
    numbers.cycle.first(n)
  Hash
  + made = {}; n.times { |i| made[i] = i }
  + made = {}; words.each { |word| made[word] = 1 }.size
    made = {}; pairs.each { |pair| made[pair] = 1 }
    counts = Hash.new(0); symbols.each { |name| counts[name] += 1 }
    lists = Hash.new { |all, key| all[key] = [] }; numbers.each { |x| lists[x] << x }
    numbers.each { |x| table[x] }
    words.each { |word| index[word] }
    words.each { |word| index.fetch(word, 0) }
    numbers.each { |x| table.key?(x) }
  + table.each { |key, value| key }.size
    table.each_key { |key| key }
    table.each_value { |value| value }
    table.each_with_object({}) { |(key, value), all| all[value] = key }
    table.map { |key, value| key + value }
    table.select { |key, value| value > 500 }
    table.reject { |key, value| value > 500 }
    table.any? { |key, value| value < 0 }
    table.count { |key, value| value > 500 }
    table.sum { |key, value| value }
    table.find { |key, value| value < 0 }
    table.max_by { |key, value| value }
    table.sort_by { |key, value| -key }
    table.group_by { |key, value| value % 7 }
    table.transform_values { |value| value + 1 }
    table.transform_keys { |key| key + 1 }
    table.to_h { |key, value| [value, key] }
    table.keys
    table.values
    table.to_a
    table.invert
    table.dup
  + table.merge(table).size
    table.merge(table) { |key, old, new| old + new }
    table.slice(1, 2, 3)
    table.except(1, 2)
    table.value?(-1)
    table == table.dup
  + copy = table.dup; n.times { |i| copy.delete(i) }
    table.inspect
    memo = Hash.new { |all, key| all[key] = key * 2 }; numbers.each { |x| memo[x] }
    seen = {}; numbers.each { |x| seen[[x % 31, x % 7]] = true }
    seen = {}; floats.each { |x| seen[x] = true }
    seen = {}; points.each { |point| seen[point] = true }.size
  + cache = table.dup; n.times { |i| cache.delete(cache.first[0]); cache[n + i] = i }
  + cache = table.dup; n.times { |i| cache.shift; cache[n + i] = i }
    records.each { |record| record.merge(id: 0) }
    records.each { |record| record.dig(:tags, 0) }
    records.each { |record| record.fetch(:none) { 0 } }
    records.each { |record| record.values_at(:id, :name) }
    records.each { |record| record.transform_keys(&:to_s) }
    records.each { |record| record.select { |key, value| value } }
    records.each { |record| record.dup }
    records.each { |record| record == records[0] }
    records.uniq
    records.inspect
    table.min_by { |key, value| value }
    table.filter_map { |key, value| key if value > 500 }
    table.flat_map { |key, value| [key, value] }
    table.all? { |key, value| value >= 0 }
    table.inject(0) { |sum, (key, value)| sum + value }
    table.each_with_index { |(key, value), i| i }.size
    table.partition { |key, value| value > 500 }
    index.sort
  String
    text + text
    text * 3
    text.dup
  + made = +""; n.times { made << "ab" }
    n.times { |i| "item #{i}" }
  + n.times { |i| text[i] }
    n.times { |i| accented[i] }
    n.times { |i| text[i, 3] }
    n.times { |i| text.getbyte(i) }
    text == text.dup
    text <=> text.dup
    text.hash.class
    accented.dup.size
  + text.chars
    text.bytes
    text.each_char { |character| character }
    text.lines
  + text.split
    text.split(",")
    text.split(/,\s*/)
    text.scan(/\w+/)
    text.index("zebra")
    text.include?("zebra")
    text.start_with?("the")
    text.match?(/\d/)
    text =~ /(q\w+) /
    text.sub("quick", "slow")
    text.gsub("o", "0")
  + text.gsub(/[aeiou]/) { |vowel| vowel.upcase }
    text.tr("a-m", "n-z")
    text.delete("aeiou")
    text.count("aeiou")
    text.squeeze
  + text.upcase
    accented.upcase
    text.capitalize
    text.reverse
    text.strip
    text.chomp
    text.ljust(n + 5)
    text.to_sym
    text.succ
    text.inspect
    text.unpack("C*")
    made = +""; n.times { made += "ab" }
    made = +""; n.times { |i| made << "é"; made[-1] }
    made = +""; n.times { |i| made << "é"; made.size }
    copy = accented.dup; n.times { |i| copy[i] = "é" }
  + rest = text; rest = rest[1..] until rest.empty?
    rest = accented; rest = rest[1..] until rest.empty?
    rest = text.dup; rest.slice!(0) until rest.empty?
    rest = accented.dup; rest.chop! until rest.empty?
    n.times { |i| accented[n - i - 1] }
    n.times { |i| accented[i * 7919 % n] }
    n.times { |i| accented.index(" ", i) }
    accented.chars
    accented.reverse
    accented.downcase
    accented.tr("é", "e")
    accented.split
    accented.scan(/\p{L}+/)
    accented.inspect
    words.each { |word| word.capitalize }
    words.each { |word| word.chars.sort.join }
    words.each { |word| word.rjust(12, "0") }
    words.each { |word| word.to_sym }
    words.each { |word| word[1..-2] }
    words.each { |word| word.tr("_", "-") }
    words.each { |word| word.count("aeiou") }
    words.each { |word| word.delete("^a-z") }
    words.each { |word| word.end_with?("7") }
    words.each { |word| word.casecmp?("WORD0") }
    words.each { |word| word < "word5" }
    words.each { |word| word.each_byte { |byte| byte } }
    words.each { |word| word.bytes.sum }
    words.each { |word| word.encode("UTF-8") }
    words.each { |word| word.chomp }
    words.each { |word| word.dup << "s" }
    lines.each { |line| line.split }
    lines.each { |line| line.split("-", 2) }
    lines.each { |line| line.partition(" ") }
    lines.each { |line| line.to_i }
    lines.each { |line| line.to_f }
    lines.join("\n").each_line { |line| line }.size
    n.times { String.new }
    n.times { |i| "-" * 20 }
    n.times { |i| (97 + i % 26).chr.ord }
    ("a".."zz").first(n)
  Regexp
    lines.each { |line| line.match?(/user_\d+5 /) }
    lines.each { |line| line.match(/(\d+)-(\d+)-(\d+) (\w+)/).captures }
    lines.each { |line| line.match(/(?<level>[A-Z]+) (?<user>\w+)/)[:user] }
    lines.each { |line| line.match(/(?<level>[A-Z]+) (?<user>\w+)/).named_captures }
    lines.each { |line| $1.to_i if line =~ /\$(\d+)/ }
    lines.each { |line| line[/<(.*)>/, 1] }
    lines.each { |line| case line when /\AERROR/ then 1 when /WARN/ then 2 else 3 end }
    lines.each { |line| line.sub(/(\w+)_(\d+)/, '\2_\1') }
    lines.each { |line| line.gsub(/\s+/, " ") }
    lines.each { |line| line.gsub(/[<>&]/, "<" => "&lt;", ">" => "&gt;") }
    lines.each { |line| line.gsub(/\d+/) { |digits| digits.reverse } }
    lines.each { |line| line.scan(/(\w)(\d)/) }
    lines.each { |line| line.split(/[ -]/) }
    lines.grep(/item 7/)
    words.each { |word| Regexp.escape(word) }
    words.each { |word| word.match?(/\A#{words[0]}\z/) }
    words.first(100).each { |word| Regexp.new(word).match?(word) }
  StringScanner
  + lexer = StringScanner.new(text); lexer.scan(/\d+/) || lexer.scan(/\w+/) || lexer.skip(/\W/) until lexer.eos?
    lexer = StringScanner.new(accented); lexer.scan(/[[:alpha:]]+/) || lexer.getch until lexer.eos?
    lexer = StringScanner.new(text); lexer[1] while lexer.scan(/(\w+)\W*/)
    lexer = StringScanner.new(text); lexer.matched while lexer.scan_until(/ /)
    lexer = StringScanner.new(text); lexer.scan("the") || (lexer.peek(1); lexer.pos += 1) until lexer.eos?
    words.each { |word| StringScanner.new(word).scan(/\w/) }
  Symbol
    symbols.each { |name| name.to_s }
    symbols.each { |name| name.size }
    symbols.each { |name| name.to_proc }
    symbols.each { |name| name.start_with?("n") }
    symbols.sort
  Range
    range.each { |x| x }
  + range.map { |x| x }
    range.to_a
    range.select { |x| x > 5 }
    range.step(2) { |x| x }
    range.reverse_each { |x| x }
    range.sum
    range.sum { |x| x }
    range.inject(:+)
    range.inject { |sum, x| sum + x }
    range.all? { |x| x > 0 }
    range.each_slice(3) { |slice| slice }
    range.size
    range.max
    range.last(3)
    n.times { |i| range.include?(i) }
    n.times { |i| range === i }
  Enumerable
    bag.to_a
    bag.map { |x| x }
    bag.select { |x| x > 5 }
    bag.each_with_index { |x, i| x }
    bag.inject(:+)
    bag.include?(-1)
    bag.first(5)
    bag.min
    bag.minmax
    bag.sort_by { |x| -x }
    bag.grep(1..500)
    bag.zip(numbers)
    bag.chunk_while { |x, y| x < y }.to_a
    bag.chunk { |x| x > 500 }.to_a
  Enumerator
  + numbers.map.with_index { |x, i| x + i }
    numbers.each.with_index(1) { |x, i| x }
    numbers.each_with_index.map { |x, i| x + i }
    numbers.each_with_index.any? { |x, i| x < 0 }
    numbers.each_with_index.to_h
    numbers.each_slice(2).map { |x, y| x }
    numbers.each_cons(2).all? { |x, y| x >= 0 }
    n.times.map { |i| i }
    1.step(n, 2).to_a
    steps = numbers.each; n.times { steps.next }
    Enumerator.new { |out| n.times { |i| out << i } }.to_a
    range.lazy.map { |x| x * 2 }.select { |x| x % 3 == 0 }.first(n)
    steps = numbers.each; loop { steps.peek; steps.next }
    numbers.lazy.reject(&:odd?).map { |x| x + 1 }.take_while { |x| x > 0 }.to_a
    n.times { |i| (i..).lazy.map { |x| x * 2 }.first(2) }
    Enumerator.produce(1) { |x| x + 1 }.take(n)
    pairs.each { |pair| pair.each_with_index.map { |x, i| x + i } }
    numbers.slice_when { |x, y| x > y }.to_a
    (0...n).step(3).map { |x| x }
  Struct
    n.times { |i| Point.new(i, i) }
    points.each { |point| point.x }
    points.each { |point| point.y = 1 }
    points.each { |point| point[:x] }
    points.each { |point| point == points[0] }
    points.each { |point| point.to_a }
    points.each { |point| point.to_h }
    points.uniq
    n.times { |i| Options.new(width: i, height: i) }
    points.each { |point| point.dup }
    points.inspect
  Data
    n.times { |i| Coin.new(i, :cent) }
    n.times { |i| Coin.new(amount: i, unit: :cent) }
    coins.each { |coin| coin.with(amount: 1) }
    coins.each { |coin| coin == coins[0] }
    coins.each { |coin| coin in { amount: 1.., unit: :cent } }
    coins.tally
  Set
  + numbers.to_set.size
    made = Set.new; numbers.each { |x| made << x }
    numbers.each { |x| set.include?(x) }
    set.each { |x| x }.size
    set.map { |x| x }
    (set | evens).size
    (set & evens).size
    (set - evens).size
    (set ^ evens).size
    set.subset?(set)
    set.disjoint?(evens)
    n.times { |i| Set.new }
    n.times { |i| Set[i, 1] }
    pairs.each { |pair| pair.to_set }
    small = Set[1, 2, 3]; n.times { small.dup << 4 }
    small = Set[1, 2, 3]; n.times { small | small }
    seen = Set.new; pairs.each { |pair| seen.add?(pair) }
    set.select(&:even?)
  Integer
    n.times { |i| i }
    1.upto(n) { |i| i }
    1.step(n, 2) { |i| i }
    n.times { |i| i.to_s }
    n.times { |i| i.abs }
    n.times { |i| i.divmod(7) }
    n.times { |i| i**2 }
    n.times { |i| i.pow(5, 1009) }
    n.times { |i| i.gcd(360) }
    n.times { |i| i.digits }
    n.times { |i| i[2] }
    n.times { |i| i.zero? }
    n.times { |i| Integer.sqrt(i) }
    range.inject(:*).bit_length
    n.times { |i| i.to_s(2) }
    n.times { |i| i.fdiv(7) }
    n.times { |i| i.bit_length }
    n.times { |i| i.round(-2) }
    n.times { |i| 2**(i % 100) }
    n.times { |i| (i * 6364136223846793005 + 1442695040888963407) & 0xffffffffffffffff }
    bignums.each { |x| x * x }
    bignums.each { |x| x + 1 }
    bignums.each { |x| x % 1_000_003 }
    bignums.each { |x| x >> 7 ^ x }
    bignums.each { |x| x.to_s }
    bignums.each { |x| x.pow(65_537, bignums[0]) }
    bignums.sum
  Float
    floats.each { |x| x.round }
    floats.each { |x| x.round(2) }
    floats.each { |x| x.floor }
    floats.each { |x| x.to_s }
    floats.each { |x| x**2 }
    floats.each { |x| x % 3 }
    floats.each { |x| Math.sqrt(x) }
    floats.each { |x| x.ceil(1) }
    floats.each { |x| x.to_i }
    floats.each { |x| x.divmod(2) }
    floats.each { |x| x.clamp(0.0, 1.0) }
    floats.each { |x| x <=> 3 }
    floats.each { |x| Math.sin(x) + Math.log(x + 1) + Math.exp(-x) }
    floats.each { |x| "%.2f" % x }
    floats.each { |x| x.to_r }
    0.0.step(n, 1.0) { |x| x }
  Rational
    n.times { |i| Rational(i, 12) }
    n.times { Rational("0.075") }
    fractions.sum
    fractions.each { |x| x * x - x }
    fractions.each { |x| 1 - 2 * x }
    fractions.each { |x| x > 3 }
    fractions.each { |x| x.round }
    fractions.each { |x| x.round(2) }
    fractions.each { |x| x.to_s }
    fractions.each { |x| x.zero? }
    fractions.each { |x| x**2 }
    fractions.sort
    floats.each { |x| Complex(x, 1.0) * Complex(x, x) + 1 }
  Time
    n.times { Time.now }
    n.times { |i| Time.at(i).utc }
    n.times { |i| Time.utc(2026, 1, i % 28 + 1) }
    moments.each { |moment| moment + 60 }
    moments.each { |moment| moment - moments[0] }
    moments.each { |moment| moment < moments[0] }
    moments.each { |moment| (moment + 1).then { [it.year, it.month, it.wday] } }
    moments.each { |moment| moment.strftime("%Y-%m-%d %H:%M:%S") }
    moments.each { |moment| moment.iso8601 }
  Comparable
    numbers.each { |x| x.clamp(3, 9) }
    numbers.each { |x| x.between?(3, 9) }
    versions.each { |version| version < versions[0] }
    versions.max
    versions.sort
  Kernel
    n.times { |i| format("%05d %s %.2f", i, "ab", 1.5) }
    n.times { Integer("123") }
    n.times { Float("1.5") }
    n.times { |i| Array(i) }
    n.times { rand(10) }
    n.times { |i| i.is_a?(Comparable) }
    n.times { |i| i.respond_to?(:succ) }
    n.times { |i| i.send(:succ) }
    n.times { |i| i.then { |x| x } }
    versions.each { |version| version.dup }
    versions.each { |version| version.instance_variable_get(:@number) }
    count = 0; loop { break if (count += 1) > n }
    n.times { catch(:done) { throw :done } }
    versions.each { |version| version.clone }
    n.times { |i| "%-10s|%8d|%x" % ["name", i, i] }
    n.times { |i| format("%<id>d: %{name}", id: i, name: "ab") }
    n.times { |i| [i, i, 1.5].pack("NnE").unpack("NnE") }
    n.times { rand }
    chance = Random.new(1); n.times { chance.rand(1..6) }
  IO
    lines.each { |line| sink.puts(line) }
    n.times { |i| sink.print(i, " ") }
    words.each { |word| sink << word }
    n.times { |i| sink.printf("%d\n", i) }
    out = StringIO.new; lines.each { |line| out.puts(line) }; out.string
    out = StringIO.new; words.each { |word| out << word }; out.string
    out = StringIO.new; words.each { |word| out.write(word) }; out.string
    input = StringIO.new(lines.join("\n")); nil while input.gets
    StringIO.new(lines.join("\n")).each_line { |line| line }.pos
    input = StringIO.new(text); nil while input.getc
    input = StringIO.new(text); nil while input.read(4)
    n.times { StringIO.new }
  Marshal
    Marshal.dump(numbers)
    Marshal.dump(records)
    Marshal.dump(versions)
    Marshal.load(dumped)
    pairs.each { |pair| Marshal.load(Marshal.dump(pair)) }
TABLE

# A lambda that evaluates the expression so many times, and returns its last result.
def compile(expression, size)
  inputs = INPUTS.filter_map { |name, source| "#{name} = #{source}" if expression.match?(/\b#{name}\b/) }
  eval <<~RUBY, TOPLEVEL_BINDING.dup
    n = #{size}
    #{inputs.join("\n")}
    ->(left) { result = (#{expression}) while (left -= 1) >= 0; result }
  RUBY
end

def seconds_for(work, count)
  start = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
  work.call(count)
  Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - start
end

def measure(expression, size)
  work = compile(expression, size)
  result = work.call(1)
  checksum = size == LARGE && result.is_a?(Enumerable) ? result.size : result.inspect.sum
  count = 1
  count *= 2 while (seconds = seconds_for(work, count)) < SHORTEST_SECONDS
  [[seconds, seconds_for(work, count)].min / count, checksum]
end

def each_entry
  owner = nil
  TABLE.each_line(chomp: true) do |line|
    next owner = line if line.match?(/\A\w/)
    (line.start_with?("+") ? [*SIZES, LARGE] : SIZES).each { |size| yield owner, line[2..], size }
  end
end

# The large size goes last, so that the heap it leaves behind does not weigh on the others.
wanted = Regexp.new(ARGV.fetch(0, ""))
to_enum(:each_entry).partition { |*, size| size < LARGE }.flatten(1).each do |entry|
  puts [*entry, *measure(*entry.drop(1))].join("\t") if wanted.match?(entry.join(" "))
end
