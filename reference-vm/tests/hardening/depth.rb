# Deep recursion by every road, in every place that Ruby code runs. What has no end must raise SystemStackError, and
# what is only deep must give the right answer or raise an error that can be rescued.
require_relative "_harness"

$VERBOSE = nil
DEEP = 30_000

def nest(seed, depth = DEEP) = depth.times.inject(seed) { |inner, _| yield inner }
def with_methods(base = Object, &) = Class.new(base, &).new

def descend = descend + 1
def descend_widely(*rest, key: 1, **options, &block) = descend_widely(1, 2, 3, key: 2, other: 3, &block)
def descend_by_block = [1].each { descend_by_block }
def descend_by_eval = eval("descend_by_eval")

def descend_with_ensure
  descend_with_ensure
ensure
  [1].first
end

def descend_in_rescue
  raise RuntimeError, "again", [], cause: nil # a backtrace at each level would fill memory before the stack
rescue RuntimeError
  descend_in_rescue
end

ENDLESS = {
  method: -> { descend },
  keywords: -> { descend_widely },
  block: -> { descend_by_block },
  eval: -> { descend_by_eval },
  ensure: -> { descend_with_ensure },
  lambda: -> { (again = -> { again.call }).call },
  define_method: -> { with_methods { define_method(:again) { again } }.again },
  method_missing: -> { with_methods { def method_missing(*) = absent }.absent },
  respond_to_missing: -> { [with_methods { def respond_to_missing?(*) = respond_to?(:absent) }].flatten },
  const_missing: -> { Module.new { def self.const_missing(name) = const_get(name) }::Absent },
  send: -> { with_methods { def again = send(:again) }.again },
  send_as_method_missing: -> { with_methods { alias_method :method_missing, :send }.absent },
  public_send_as_method_missing: -> { with_methods { alias_method :method_missing, :public_send }.absent },
  initialize: -> { with_methods { def initialize = self.class.new } },
  method_object: -> { with_methods { def again = method(:again).call }.again },
  instance_exec: -> { (again = proc { instance_exec(&again) }).call },
  to_s: -> { with_methods { def to_s = "#{self}" }.to_s },
  format: -> { with_methods { def to_s = format("%s", self) }.to_s },
  pack: -> { with_methods { def to_str = [self].pack("a") }.to_str },
  hash: -> { with_methods { def hash = {self => 1}.size }.hash },
  coerce: -> { 1 + with_methods { def coerce(other) = [other, self] } },
  sort: -> { (again = proc { [1, 2].sort(&again) }).call },
  gsub: -> { (again = proc { "a".gsub(/a/, &again) }).call },
  default_proc: -> { Hash.new { |table, key| table[key + 1] }[0] },
  exception: -> { raise with_methods { def exception = raise(self) } },
  inherited: -> { Class.new(Class.new { def self.inherited(_) = Class.new(self) }) },
  catch: -> { (again = proc { catch(&again) }).call },
  dig: -> { with_methods { def dig(*) = [self].dig(0, 0) }.dig },
  enumerator: -> { (again = Enumerator.new { again.each {} }).each {} },
  marshal: -> { Marshal.dump(SelfDumping.new) }
}.freeze

class SelfDumping
  def marshal_dump = SelfDumping.new
end

Link = Struct.new(:inner)
Cell = Data.define(:inner)

class Holder
  def initialize(inner) = @inner = inner
end

WRAPPERS = {
  array: proc { [it] }, hash: proc { {key: it} }, struct: proc { Link.new(it) }, data: proc { Cell.new(it) },
  object: proc { Holder.new(it) }
}.freeze

# Each gives true if it gives anything.
FINITE = {
  flatten: -> { nest(1) { [it] }.flatten == [1] },
  join: -> { nest(1) { [it] }.join == "1" },
  order: -> { (nest(1) { [it] } <=> nest(2) { [it] }) == -1 },
  dig: -> { nest(1) { [it] }.dig(*[0] * DEEP) == 1 },
  sets: -> { nest(Set[1], 3000) { Set[it] }.flatten == Set[1] },
  keys: -> { nest(1, 3000) { {it => 1} }.eql?(nest(1, 3000) { {it => 1} }) },
  send_chain: -> { 1.send(*[:send] * DEEP, :succ) == 2 },
  public_send_chain: -> { 1.public_send(*[:public_send] * DEEP, :succ) == 2 },
  symbol_procs: -> { :call.to_proc.then { it.call(*[it] * DEEP, -> { true }) } },
  method_chain: -> { nest(-> { true }) { it.method(:call) }.call },
  method_proc_chain: -> { nest(-> { true }) { it.method(:call).to_proc }.call },
  method_proc_arity: -> { nest(-> { true }) { it.method(:call).to_proc }.then { it.arity == -1 && !it.inspect.empty? } },
  redefinition_chain: lambda do
    klass = Class.new { def again = true }
    object = klass.new
    DEEP.times { klass.define_method(:again, &object.method(:again)) }
    object.method(:again).then { it.arity == 0 && it.parameters == [] && it.source_location && it.call }
  end,
  composition: -> { nest(-> { true }) { it >> :itself.to_proc }.call },
  closure_chain: -> { nest(-> { true }) { |inner| -> { inner.call } }.tap { GC.start }.call },
  binding_chain: -> { nest(binding, 1500) { it.eval("proc { binding }.call") }.eval("true") },
  lazy_chain: -> { nest([1].lazy, 10_000) { it.map(&:itself) }.first == 1 },
  enumerator_chain: -> { nest([1].each, 10_000) { it.each_entry }.to_a == [1] },
  superclasses: -> { nest(Class.new { def self.root = true }, 5000) { Class.new(it) }.root },
  supers: -> { nest(Class.new { def root = true }, 2000) { Class.new(it) { def root = super } }.new.root },
  singletons: -> { nest(Object.new, 10_000, &:singleton_class).then { !it.inspect.empty? && it.respond_to?(:name) } },
  mixins: -> { nest(Comparable, 500) { Module.new.include(it) }.include?(Comparable) },
  namespaces: lambda do
    inner = Module.new
    nest(inner, 6000) { |held| Module.new.tap { it.const_set(:A, held) } }.then { Holder.const_set(:"Outer#{it.object_id}", it) }
    inner.name.start_with?("Holder::Outer")
  end,
  causes: -> { nest(nil, 2000) { |cause| raise("again", cause:) rescue $! }.full_message.include?("again") },
  rescues: -> { check_raises(SystemStackError) { descend_in_rescue } && true },
  shareable: -> { Ractor.shareable?(Ractor.make_shareable(nest(1) { [it] })) },
  marshalled: -> { Array === Marshal.load("\x04\b#{"[\x06" * DEEP}0") },
  arguments: -> { [].push(*[1] * 300_000).size == 300_000 },
  block_arguments: -> { proc { |*all| all.size }.call(*[1] * 300_000) == 300_000 },
  backtracking: -> { /\A(?:a|(b))*\z/.match?("ab" * 100_000) },
  regexp_recursion: -> { /\A(?<r>a\g<r>?b)\z/.match?("a" * DEEP + "b" * DEEP) },
  **WRAPPERS.flat_map do |kind, wrap|
    [[:"inspect of #{kind}", -> { nest(1, &wrap).inspect.size > DEEP }],
     [:"hash of #{kind}", -> { nest(1, &wrap).then { it.hash == it.hash } }],
     [:"== of #{kind}", -> { nest(1, &wrap) != nest(2, &wrap) }]]
  end.to_h
}.freeze

# An opening, a middle and a closing. The first and last are repeated.
SOURCES = [
  ["(", "1", ")"], ["[", "1", "]"], ["{a: ", "1", "}"], ["-> {", "1", "}"], ["proc {", "1", "}"], ["begin;", "1", ";end"],
  ["if true;", "1", ";end"], ["!", "1", ""], ["", "1", "+1"], ["", "1", ".itself"], ["", "1", "&.itself"], ["", "1", "&&1"],
  ["", "nil", " or nil"], ["", "1", " if 1"], ["", "1", " rescue 1"], ["a=", "1", ""], ["nil ? 1 : ", "1", ""], ['"#{', "1", '}"'],
  ["", "'a'", " 'a'"], ["", "Object", "::Object"], ["defined?(", "1", ")"], ["", "1", "[0]"], ["", "1", " while nil"],
  ["begin;", "1", ";ensure;1;end"], ["begin;1;ensure;", "1", ";end"], ["", "if nil;1", ";elsif nil;1", "", ";end"],
  ["[", "1", "]", "1 in "], ["{a: ", "1", "}", "1 in "], ["", "1", "|1", "1 in "], ["", "1", "=>_a", "1 in "],
  ["(", "_a,_b", "),_c", "", "=1"], ["(", "_a", ",_b)", "proc { |", "| }"], ["", "1", ".a", "defined?(", ")"],
  ["", "Object", "::Object", "defined?(", ")"], ["defined?([[", "1", "].a].a)"],
  ["begin;", "1", ";ensure;next;end", "proc {", "}.call"],
  ["", "1", "&&1", "1 if "], ["", "1", "&&1", "defined?(", ")"], ["(", "a", ")", "/", "/"], ["(?:", "a", ")", "/", "/ =~ ''"],
  ["[", "a", "]", "/", "/"]
].freeze

PATTERNS = [["(", "a", ")"], ["(?:", "a", ")*"], ["(?=", "a", ")"], ["(?i:", "a", ")"], ["[", "a", "]"], ["[^a&&", "b", "]"],
            ["", "a", "+"], ["", "a", "{1}"], ["(?~", "a", ")"], ["", "a", "|a"]].freeze

PLACES = {
  main: ->(body) { body.call },
  fiber: ->(body) { Fiber.new(&body).resume },
  thread: ->(body) { Thread.new(&body).value },
  finalizer: lambda do |body|
    outcomes = []
    3.times { ObjectSpace.define_finalizer(Object.new, proc { outcomes << body.call if outcomes.empty? }) }
    3.times { GC.start }
    outcomes.fetch(0)
  end,
  tracer: lambda do |body|
    outcome = nil
    TracePoint.new(:c_call) { outcome ||= body.call }.enable { 1.itself }
    outcome
  end,
  traced: ->(body) { TracePoint.new(:call, :return, :c_call, :c_return, :b_call, :b_return, :raise) {}.enable(&body) }
}.freeze

def in_places(name, places, &body)
  places.each do |place|
    next if Harness::SAMPLE && ($count = $count.to_i + 1) % 11 != 0
    Harness.job("#{name}, #{place}", megabytes: 1024, seconds: 20) { check(PLACES[place].call(body), true) }
  end
end

ENDLESS.each do |name, road|
  in_places("endless #{name}", PLACES.keys) { check_raises(SystemStackError, &road) && true }
end

FINITE.each do |name, road|
  in_places("deep #{name}", %i[fiber]) do
    road.call
  rescue SystemStackError
    true
  end
end

SOURCES.each do |opening, middle, closing, before, after|
  in_places("source #{before}#{opening}#{middle}#{closing}#{after}", %i[fiber]) do
    [12, 300, 900, 200_000].each do |depth|
      Harness.narrate { "depth #{depth}" }
      eval("#{before}#{opening * depth}#{middle}#{closing * depth}#{after}")
    rescue SystemStackError, SyntaxError, NotImplementedError
      next
    rescue NoMemoryError # the parser asks for the most that it could need
      raise if depth < 200_000
    end
    true
  end
end

PATTERNS.each do |opening, middle, closing|
  in_places("regexp #{opening}#{middle}#{closing}", %i[fiber]) do
    [200, 100_000].each do |depth|
      Regexp.new("#{opening * depth}#{middle}#{closing * depth}").match?("a")
    rescue SystemStackError, RegexpError, NotImplementedError
      next
    end
    true
  end
end

# CRuby compiles the first and never ends on the second.
in_places("regexp beyond PCRE2", %i[main]) do
  check_raises(NotImplementedError, "the regexp /#{"a" * 60}.../ (too large: PCRE2 has room for about 32,000 plain " \
                                    "characters) is not supported") { Regexp.new("a" * 40_000) }
  "ab".gsub(/(?<=\Ka)/, "-") == "--b"
end

# The parser, PCRE2 and GMP recurse without asking, so each must fit in what is left when the stack is all but full.
def on_the_brink(&work)
  [1, 2].sort { on_the_brink(&work) }
rescue SystemStackError
  work.call
  0
end

{
  parser: proc { RubyVM::InstructionSequence.compile("#{"proc { a(" * 120}1#{") }" * 120}") },
  brackets: proc { RubyVM::InstructionSequence.compile("#{"[" * 990}1#{"]" * 990}") },
  regexp: proc { Regexp.new("#{"(?<=" * 240}a#{")" * 240}").match?("a") },
  deep_regexp: proc { %w[( (?= (?> (a|].each { Regexp.new("#{it * 600}a#{")" * 600}").match?("a") } },
  arithmetic: proc { (7**100_000).then { (it * it / (it + 1)).gcd(it).to_s } }
}.each do |name, work|
  in_places("full stack, #{name}", %i[main fiber]) do
    catch(:done) { on_the_brink { throw :done, work.call.then { true } } }
  end
end
Harness.job("modules nested #{DEEP * 3} deep lose their names") do
  outermost = nest(Module.new, DEEP * 3) { |inner| Module.new.tap { it.const_set(:Inner, inner) } }
  check(Fiber.new { outermost.set_temporary_name(nil)::Inner::Inner.name }.resume, nil)
end

%i[return b_return].each do |event|
  Harness.job("a tracer of #{event} traces itself") do
    trace = TracePoint.new(event) { TracePoint.allow_reentry { nest(1, 1) { 1 } } }
    check_raises(SystemStackError) { trace.enable { nest(1, 1) { 1 } } }
  end
end

def raise_at_each_level = (Integer("b") rescue raise_at_each_level)

def raise_on_the_way_out
  raise_on_the_way_out
ensure
  Integer("b") rescue nil
end

%i[raise_at_each_level raise_on_the_way_out].each do |name|
  next if Harness::SAMPLE
  Harness.job("#{name} fits in memory", megabytes: 256, seconds: 30) { check_raises(SystemStackError) { send(name) } }
end

Harness.job("a method defined #{DEEP * 3} evals deep is copied") do
  $class = Class.new
  $source = "def self.redefine = $class.class_eval($source, 'deep')"
  $class.class_eval($source, "deep")
  (DEEP * 3).times { $class.redefine }
  check(Fiber.new { $class.dup.singleton_methods }.resume, [:redefine])
end

Harness.job("the second singleton class of a subclass #{DEEP * 3} deep") do
  deepest = nest(Object, DEEP * 3) { |parent| Class.new(parent) { def self.inherited(_) = nil; def self.singleton_method_added(_) = nil } }
  check(Fiber.new { deepest.singleton_class.singleton_class }.resume.superclass, deepest.superclass.singleton_class.singleton_class)
end
Harness.finish("depth")
