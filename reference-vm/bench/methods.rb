# Times the common methods of the core classes, on whichever Ruby runs it. An argument selects entries by a pattern.
# Each line of output holds the class, the expression, the size, its seconds, and a checksum of its result.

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
  range: "(1..n)",
  bag: "Bag.new(Array.new(n) { |i| i * 7919 % 1009 })",
  set: "Set.new(0...n)",
  evens: "Set.new((0...n).map { |i| i * 2 })",
  points: "Array.new(n) { |i| Point.new(i % 7, i) }",
  versions: "Array.new(n) { |i| Version.new(i * 7919 % 1009) }"
}.freeze

Point = Struct.new(:x, :y)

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
  Struct
    n.times { |i| Point.new(i, i) }
    points.each { |point| point.x }
    points.each { |point| point.y = 1 }
    points.each { |point| point[:x] }
    points.each { |point| point == points[0] }
    points.each { |point| point.to_a }
    points.each { |point| point.to_h }
    points.uniq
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
  Float
    floats.each { |x| x.round }
    floats.each { |x| x.round(2) }
    floats.each { |x| x.floor }
    floats.each { |x| x.to_s }
    floats.each { |x| x**2 }
    floats.each { |x| x % 3 }
    floats.each { |x| Math.sqrt(x) }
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
