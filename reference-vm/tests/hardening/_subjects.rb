# The receivers that the sweeps use, and their builtins, found by reflection. Everything here stays in memory.
require "stringio"
require "strscan"
require_relative "_syntax"
require_relative "_traps"

Subject = Struct.new(:name, :maker) do
  def make = maker.call

  # What every object inherits is tried on the subject "Object" alone, unless the type of the receiver matters to it.
  def builtins
    klass = make.then { Module === it && it.name ? it.singleton_class : it.class }
    inherited = klass == Object ? [] : klass.singleton_class? ? Class.ancestors : Object.ancestors
    names = (klass.instance_methods + klass.private_instance_methods).sort.select do |method_name|
      owner = klass.instance_method(method_name).owner
      next Subject::KERNEL_FUNCTIONS.include?(method_name) && klass == Object if function?(owner, method_name)
      !inherited.include?(owner) || (klass.singleton_class? ? Subject::FOR_CLASSES : Subject::FOR_INSTANCES).include?(method_name)
    end
    names - Subject::OUTSIDE
  end

  private def function?(owner, name)
    [Kernel, Object].include?(owner) && owner.private_method_defined?(name) && !name.start_with?("initialize")
  end
end

class Subject
  FOR_INSTANCES = %i[dup clone inspect hash initialize_copy instance_variable_set].freeze
  FOR_CLASSES = %i[new allocate].freeze

  # Most of Kernel's functions reach outside the process, so these are the only ones tried.
  KERNEL_FUNCTIONS = %i[Array Complex Float Hash Integer Rational String binding caller caller_locations catch format
                        lambda loop proc raise rand throw].freeze

  # These touch files, the environment or the terminal, or wait for as long as they are told to.
  OUTSIDE = %i[autoload display irb localtime getlocal urandom sleep wait].freeze

  Pair = Struct.new(:left, :right)
  Point = Data.define(:left, :right)
  Sequence = Class.new do
    include Enumerable
    def each = 5.times { yield Trap::Plain.new }
  end
  Ordered = Trap.with.include(Comparable)

  def self.traps(count) = Array.new(count) { Trap::Plain.new }

  def self.furnished(owner)
    owner.const_set(:Abc, +"constant")
    owner.class_variable_set(:@@abc, +"variable")
    owner.define_method(:b) { |*| Trap.spring(:b) }
    %i[method_added method_removed method_undefined const_added const_missing included extended prepended inherited]
      .each { |hook| owner.define_singleton_method(hook) { |*| Trap.spring(hook) } }
    owner
  end

  def self.with_fields = Object.new.tap { |object| %i[@a @b @c].each { object.instance_variable_set(it, Trap::Plain.new) } }
  def self.scope(b = Trap::Plain.new) = binding

  INSTANCES = {
    "Object" => -> { with_fields },
    "Array of traps" => -> { traps(36) },
    "Array of rows" => -> { [Trap::List.new, traps(2), Trap::List.new, [+"b", Trap::Text.new]] },
    "Array of numbers" => -> { [3, 2**70, Trap::Number.new, 1.5, Trap::Number.new, *1..70] },
    "Hash" => -> { traps(3).to_h { [it, Trap::Plain.new] }.update("b" => +"c", 2 => Trap::List.new) },
    "Hash with buckets" => -> { Hash.new { Trap.spring(:default) }.update((1..20).to_h { ["k#{it}", Trap::Plain.new] }) },
    "Set" => -> { Set.new(traps(3) + [2, "b"]) },
    "String" => -> { "abc " * 80 },
    "String of UTF-8" => -> { "é b\n" * 70 },
    "String that is broken" => -> { "b\xff\xe3\x81 " * 60 },
    "String of formats" => -> { "%s %p %d %*d " * 25 },
    "Symbol" => -> { :abc },
    "Regexp" => -> { Regexp.new("(?<b>b)(c)?") },
    "MatchData" => -> { /(?<b>b)(?<c>x)?/.match("é abc " * 60) },
    "Encoding" => -> { Encoding::UTF_8 },
    "Integer" => -> { 37 },
    "Integer that is big" => -> { 3**1200 },
    "Float" => -> { 2.5 },
    "Rational" => -> { Rational(2**70, 3) },
    "Complex" => -> { Complex(2, 1.5) },
    "Numeric" => -> { Trap::Number.new },
    "Range" => -> { Range.new(1, 9) },
    "Range of strings" => -> { Range.new(+"a", +"e") },
    "Range of traps" => -> { Range.new(Trap::Small.new, Trap::Large.new) },
    "ArithmeticSequence" => -> { 1.step(9, 2) },
    "Struct" => -> { Pair.new(*traps(2)) },
    "Data" => -> { Point.new(*traps(2)) },
    "Enumerable" => -> { Sequence.new },
    "Comparable" => -> { Ordered.new },
    "Enumerator" => -> { traps(4).each },
    "Lazy" => -> { traps(4).lazy },
    "Chain" => -> { traps(2).chain(traps(2)) },
    "Product" => -> { Enumerator.product(traps(2), traps(2)) },
    "Proc" => -> { proc { |_, _| Trap.spring(:proc) } },
    "Method" => -> { traps(3).method(:index) },
    "UnboundMethod" => -> { Array.instance_method(:first) },
    "Binding" => -> { scope },
    "Module" => -> { furnished(Module.new) },
    "Class" => -> { furnished(Class.new) },
    "Exception" => -> { RuntimeError.new(Trap::Text.new) },
    "NameError" => -> { NoMethodError.new(Trap::Text.new, :b, traps(2), receiver: Trap::Plain.new) },
    "KeyError" => -> { KeyError.new(+"b", receiver: traps(1), key: Trap::Plain.new) },
    "SystemExit" => -> { SystemExit.new(2) },
    "SystemCallError" => -> { SystemCallError.new(+"b", 2) },
    "Location" => -> { caller_locations(0, 1).first },
    "Random" => -> { Random.new(1) },
    "Time" => -> { Time.utc(2001, 2, 3) },
    "Fiber" => -> { Fiber.new { Trap.disarm } },
    "Thread" => -> { Thread.new {}.join },
    "ThreadGroup" => -> { ThreadGroup.new },
    "Mutex" => -> { Mutex.new },
    "Queue" => -> { Queue.new(traps(3)) },
    "SizedQueue" => -> { SizedQueue.new(4) << Trap::Plain.new },
    "ConditionVariable" => -> { ConditionVariable.new },
    "WeakMap" => -> { ObjectSpace::WeakMap.new.tap { |map| traps(4).each { map[it] = it } } },
    "WeakKeyMap" => -> { ObjectSpace::WeakKeyMap.new.tap { |map| traps(4).each { map[it] = +"b" } } },
    "TracePoint" => -> { TracePoint.new(:class) {} },
    "StringIO" => -> { StringIO.new("é b\n" * 70).tap(&:gets) },
    "StringScanner" => -> { StringScanner.new("é b\n" * 70).tap { it.scan(/(?<b>é) /) } },
    "Syntax" => -> { Syntax.new },
    "nil" => -> {},
    "true" => -> { true }
  }.map { |name, maker| new(name, maker) }.freeze

  CLASSES = [Array, Hash, Set, String, Symbol, Regexp, Integer, Complex, Range, Struct, Data, Pair, Point, Enumerator,
             Enumerator::Lazy, Proc, Module, Class, Exception, NameError, Random, Math, Marshal, Fiber, Queue,
             SizedQueue].map { |klass| new("#{klass} itself", -> { klass }) }.freeze

  ONE_OF_EACH_CLASS = INSTANCES.uniq { it.make.class }.freeze

  Builtin = Struct.new(:subject, :name) do
    def to_s = "#{subject.name}: #{name}"
  end

  # A sample takes one builtin in `stride`.
  def self.builtins_of(subjects, stride:)
    all = subjects.flat_map { |subject| subject.builtins.map { Builtin.new(subject, it) } }
    Harness::SAMPLE ? all.each_slice(stride).map(&:last) : all
  end
end

CLASS_OF = Kernel.instance_method(:class)

# One call of a builtin. `arguments` and `keywords` name rows of a table of makers, and so does `block`.
Call = Struct.new(:subject, :name, :makers, :arguments, :keywords, :block) do
  def to_s = "#{subject.name}: #{name}(#{[*arguments, *keywords.map { it.join(": ") }].join(", ")}) #{block && "{ #{block} }"}"

  # Returns what the builtin returned or raised. The block is given the receiver and the arguments beforehand.
  def run
    Trap.disarm
    receiver = subject.make
    given = arguments.map { makers.fetch(it).call(receiver, subject) }
    named = keywords.transform_values { makers.fetch(it).call(receiver, subject) }
    yield [receiver, *given]
    catch(:escape) { drain(receiver.__send__(name, *given, **named, &block_for(receiver))) }
  rescue Exception => error
    error
  end

  def wrong_count?(outcome) = ArgumentError.equal?(CLASS_OF.bind_call(outcome)) && outcome.message.start_with?("wrong number of arguments")

  private

  def drain(result)
    return result unless Enumerator === result
    result.size
    result.each { Trap.spring(:drain) }
  end

  def block_for(receiver)
    return unless block
    call = self # the block may be given another
    proc do
      Trap.spring(:block)
      call.makers.fetch(call.block).call(receiver, call.subject)
    end
  end
end
