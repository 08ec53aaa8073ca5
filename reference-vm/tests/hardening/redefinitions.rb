# Builtins call other builtins, which a program may have redefined. Here every public method of the core classes is
# wrapped, and each of the first calls that a builtin makes returns something of the wrong kind in its turn.
require_relative "_harness"
require_relative "_subjects"

$VERBOSE = nil
$calls_until_lie = $lie = nil

MOST_CALLS = 10
LIES = [nil, -7, 1000, "b", [], [nil, "b", 2.5]].freeze
MAKERS = {two: proc { 2 }, text: proc { +"b" }, list: proc { [1, 2] }, twin: proc { |_, subject| subject.make },
          regexp: proc { /(b)/ }, range: proc { 1..2 }, symbol: proc { :b }, template: proc { +"%d" }}.freeze
ARGUMENT_LISTS = [[], *MAKERS.keys.map { [it] }, *%i[two text twin].repeated_permutation(2), %i[template text]].freeze

def wrap(klass, names)
  wrappers = names.map { |name| <<~RUBY }
    def #{name}(...)
      return super unless (left = $calls_until_lie)
      $calls_until_lie = nil
      return $lie if left == 0
      $calls_until_lie = left - 1
      super
    end
  RUBY
  klass.prepend(Module.new { module_eval(wrappers.join) })
end

# Returns the outcome, and how many of the calls were left over.
def run_lying(call, calls, lie)
  Harness.narrate { "#{call}, with #{lie.inspect} from call #{calls}" }
  outcome = call.run do
    Trap.set
    $lie = lie.dup
    $calls_until_lie = calls
  end
  left = $calls_until_lie
  $calls_until_lie = nil
  [outcome, left]
end

def sweep(subject, name)
  paths = []
  ARGUMENT_LISTS.product([:two, nil]) do |arguments, block|
    call = Call.new(subject, name, MAKERS, arguments, {}, block)
    outcome, left = run_lying(call, 1000, nil)
    count = left ? [1000 - left, MOST_CALLS].min : MOST_CALLS
    path = [count, block, Exception === outcome]
    next if paths.include?(path)
    paths << path
    (1...count).each { |calls| LIES.each { run_lying(call, calls, it) } }
  end
end

# C finds these error classes through their constants.
{
  [Encoding, :CompatibilityError] => -> { "é" + "\xff".b },
  [Regexp, :TimeoutError] => -> { Regexp.new('^(a*)*\1$', timeout: 0.001).match?("#{"a" * 40}b") },
  [IO, :TimeoutError] => -> { IO.pipe { |reader, _| reader.tap { it.timeout = 0.001 }.read(1) } }
}.each do |(owner, name), provoke|
  Harness.job("replaced #{owner}::#{name}") do
    check_raises(owner.const_get(name), &provoke)
    [Array, Comparable, 3].each do |stranger|
      owner.const_set(name, stranger)
      check_raises(TypeError, &provoke)
    end
    owner.__send__(:remove_const, name)
    check_raises(NameError, &provoke)
  end
end

builtins = Subject.builtins_of(Subject::ONE_OF_EACH_CLASS + Subject::CLASSES, stride: 53)

[Array, Hash, Set, String, Symbol, Regexp, MatchData, Integer, Float, Rational, Complex, Numeric, Range, Enumerable,
 Enumerator, Proc, Method, Random, Time].each do |klass|
  wrap(klass, klass.public_instance_methods(false))
  wrap(klass.singleton_class, %i[new try_convert ===].select { klass.respond_to?(it) })
end
wrap(Kernel.singleton_class, %i[Integer Float])
wrap(Kernel, %i[dup clone class to_s inspect respond_to? is_a? freeze])

Harness.jobs(builtins, seconds: 3) { sweep(*it) }
Harness.finish("redefinitions")
