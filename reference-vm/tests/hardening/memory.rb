# Fills a capped address space with each kind of thing, under each collector. That must raise NoMemoryError, and once the
# things are dropped the program must be able to go on, and to fill memory again.
require_relative "_harness"
require "rbconfig"

# Each makes one thing, which is kept until memory is full.
ITEMS = {
  objects: "Object.new",
  short_strings: '"b" * 20',
  long_strings: '"b" * 3000',
  arrays: "[index] * (index % 90)",
  hashes: "(0..index % 20).to_h { [it, it] }",
  floats: "index * 1e300",
  bignums: "7**900 + index",
  symbols: '"name#{index}#{"b" * 100}".to_sym',
  variables: "Object.new.tap { |object| 9.times { object.instance_variable_set(:\"@v\#{rand(99)}\", 1) } }",
  closures: "proc { index }",
  classes: "Class.new { def work = 1 }",
  code: 'eval("proc { [#{index}, 2].sum + 3 }")',
  regexps: '/a#{index}(b|c)+/.tap { it.match?("a") }',
  exceptions: "(raise 'b' rescue $!)",
  ids: "Object.new.tap(&:object_id)",
  finalizers: "Object.new.tap { ObjectSpace.define_finalizer(it, FINALIZER) }",
  weak_entries: "Object.new.tap { WEAK[it] = index }",
  fibers: "(Fiber.new { Fiber.yield }.tap(&:resume) rescue raise(NoMemoryError))",
  threads: "(Thread.new { Thread.current.report_on_exception = false }.join.then { [0] * 9000 } rescue raise(NoMemoryError))"
}.freeze

# These fill it in one call, or with one object.
FILLS = {
  **ITEMS.transform_values { "held = []; 0.step { |index| held << (#{it}) }" },
  links: "link = nil; loop { link = [link] }",
  string: 'text = +"b"; loop { text << text }',
  array: "list = [1]; loop { list.concat(list) }",
  hash: "table = {}; 0.step { table[it] = it }",
  splat: "[*1..2**30]",
  split: '("b " * 4_000_000).split',
  characters: '("b" * 8_000_000).chars',
  integer: "number = 3; loop { number <<= number.bit_length }",
  product: "number = (1 << 2**27) - 1; number * (number - 2)",
  digits: "(1 << 2**27).to_s",
  source: 'eval("[#{"[a], " * 1_000_000}]")',
  backtracking: '/\A(?:a|(b))*\z/.match?("ab" * 4_000_000)',
  deep_calls: "held = []; begin; loop { held << 'b' * 3000 }; rescue NoMemoryError; end; " \
              "(again = proc { held << 'b' * 3000; [1, 2].sort(&again) }).call"
}.freeze

def program(fill) = <<~RUBY
  FINALIZER = proc {}
  WEAK = ObjectSpace::WeakMap.new
  def fill = (#{fill})
  2.times do
    fill
    abort "memory never ran out"
  rescue NoMemoryError
    2.times { GC.start }
    Array.new(20_000) { it.to_s * 9 }
    print "b".*(2_000_000).size, " "
  end
  $stdout.flush
  exit!(0)
RUBY

FILLS.to_a.product(%w[generational mark-sweep refcount]).each_with_index do |((name, fill), collector), index|
  next if Harness::SAMPLE && index % 17 != 0
  Harness.job("#{name}, #{collector}", megabytes: nil) do
    command = [RbConfig.ruby, "--gc=#{collector}", "-e", program(fill)]
    check(IO.popen(command, err: %i[child out], rlimit_as: 96 * Harness::MEGABYTE, &:read), "2000000 2000000 ")
  end
end

Harness.job("garbage alone never fills it", megabytes: 96) do
  check_raises(NoMemoryError) { [].then { |held| loop { held << "b" * 3000 } } }
  300_000.times { "b" * 3000 }
end

Harness.job("arithmetic that fails gives its temporaries back", megabytes: 128) do
  number = (1 << 2**27) - 1
  5.times { check_raises(NoMemoryError) { number * (number >> 1) }.then { GC.start } }
  check((number << 1).bit_length, 2**27 + 1)
end

{objects: proc { [it] }, buffers: proc { [it, "b" * 3000] }}.each do |kind, link|
  Harness.job("a program that keeps its #{kind} can rescue again and again", megabytes: 64) do
    held = nil
    rescued = 0
    GC.start # at the end there is no room for a first call of anything
    while rescued < 60
      begin
        held = link.call(held) while true
      rescue NoMemoryError
        rescued += 1
      end
    end
    held = nil
    GC.start
    check(Array.new(1000, &:to_s).last, "999")
  end
end
Harness.job("the error is reported when no room is left", megabytes: nil) do
  source = "held = nil; 99.times { begin; held = [held, 'b' * 999] while true; rescue NoMemoryError; end }; held = [held] while true"
  output = IO.popen([RbConfig.ruby, "-e", source], err: %i[child out], rlimit_as: 64 * Harness::MEGABYTE, &:read)
  check([output[/failed to allocate memory \(\w+\)/], $?.exitstatus], ["failed to allocate memory (NoMemoryError)", 1])
end

# Each would take over 250 MB if it held its garbage, or a buffer that it no longer needs.
{
  "inject" => ["(1..25_000).to_a.inject(:*).bit_length", 329_183],
  "sum" => ["Array.new(6000) { [1, 2, 3] }.sum([]).size", 18_000],
  "gsub" => ['("a" * 3_000_000).gsub("a", "bb").size', 6_000_000],
  "inspect" => ["([:b] * 3_000_000).inspect.size", 12_000_000],
  "interpolation" => ['(big = "b" * 9_000_000; eval(%q(copy = "#{big}b";) * 40).size)', 9_000_001],
  "splat" => ['(big = [1] * 1_000_000; eval("copy = [*big, 1];" * 40).size)', 1_000_001],
  "a rest target" => ['(big = [1] * 1_000_000; eval("_, *copy = big;" * 40).size)', 1_000_000],
  "String#clear" => ['Array.new(300) { ("b" * 1_000_000).clear }.size', 300],
  "Array#clear" => ["Array.new(300) { ([1] * 200_000).clear }.size", 300],
  "readpartial" => ['IO.pipe { |from, to| Array.new(300) { to.write("b") && from.readpartial(1_000_000) }.size }', 300]
}.each do |name, (source, result)|
  Harness.job("#{name} lets go of memory", megabytes: nil) do
    check(IO.popen([RbConfig.ruby, "-e", "print #{source}"], rlimit_as: 160 * Harness::MEGABYTE, &:read), result.to_s)
  end
end
Harness.finish("memory")
