# Callbacks at the worst moment. Each builtin is first called with many arguments to learn which calls reach Ruby code.
# Each new path is then taken again, with every kind of mischief at its first, second and last callback.
require_relative "_harness"
require_relative "_subjects"

$VERBOSE = true
Warning[:deprecated] = true
Warning.extend(Module.new { def warn(*, **) = Trap.spring(:warn) })

MAKERS = {
  two: proc { 2 }, many: proc { 35 }, text: proc { +"b" }, long_text: proc { "abc " * 80 }, symbol: proc { :b },
  nil: proc {}, regexp: proc { /(b)/ }, list: proc { Subject.traps(20) }, itself: proc { |receiver| receiver },
  twin: proc { |_, subject| subject.make }, table: proc { Hash.new { Trap.spring(:default) }.update("c" => Trap::Plain.new) },
  range: proc { Range.new(Trap::Small.new, Trap::Large.new) }, module: proc { Subject.furnished(Module.new) },
  template: proc { +"a3 N w U" }, fillers: proc { [Trap::Text.new, Trap::Plain.new, Trap::Small.new, Trap::Small.new] * 40 },
  **%i[Plain Equal Small Large Negative Number Text LongText Name List Table Function].to_h do |name|
    [name, proc { Trap.const_get(name).new }]
  end
}.freeze

CHOICES = [MAKERS.keys, %i[two text regexp twin table range Plain Small Large Text List], %i[text Small Large Text]].freeze
ARGUMENT_LISTS = [[[]], *CHOICES.each_with_index.map { |names, index| names.repeated_permutation(index + 1).to_a },
                  [%i[Small Large Text Small Small], %i[Small Large long_text Small Large]]].freeze
KEYWORDS = %i[random chomp buffer offset half exception capacity freeze by step encoding replace left cause].freeze
BLOCKS = [nil, :Plain, :nil, :two, :List].freeze

# Skips what the whole process shares, such as Array itself.
def own(victims) = victims.reject { it.frozen? || (Module === it && it.name) }

def empty(victims)
  own(victims).each do |victim|
    case victim
    when String then victim.replace("é" * 200).clear
    when Array then victim.concat([nil] * 200).clear
    when Hash, Set, Queue, ObjectSpace::WeakKeyMap then victim.clear
    when StringIO, StringScanner then empty([victim.string])
    when Struct then victim.size.times { victim[it] = nil }
    when Module
      victim.constants(false).each { victim.__send__(:remove_const, it) }
      victim.instance_methods(false).each { victim.remove_method(it) }
    end
    victim.instance_variables.each { victim.remove_instance_variable(it) }
  end
end

def grow(victims)
  own(victims).each do |victim|
    case victim
    when String then victim << ("b" * 3000)
    when Array then victim.concat(Array.new(300) { +"b" })
    when Hash, ObjectSpace::WeakMap, ObjectSpace::WeakKeyMap then 70.times { victim["new #{it}".freeze] = +"b" }
    when Set then victim.merge(100..170)
    else 40.times { victim.instance_variable_set(:"@new#{it}", +"b") }
    end
  rescue RuntimeError # a table refuses new keys while it is iterated
    victim.replace(victim.class.new)
  end
end

MISCHIEF = {
  clear: proc { |victims| empty(victims).then { GC.start } },
  # What the builtin took out of its receiver is freed by the callback after the one that it was passed to.
  drop: proc { |victims| empty(victims).then { Trap.afterwards { GC.start } } },
  grow: proc { |victims| grow(victims).then { GC.start(full_mark: false) } },
  shrink: proc { |victims| own(victims).each { it.slice!(1..) if String === it || Array === it } },
  recode: proc { |victims| own(victims).grep(String).each { it.replace("\u{1F600}" * 9 + "\xf0") } },
  renew: proc { |victims, call| own(victims.take(1)).each { it.__send__(:initialize_copy, call.subject.make) } },
  freeze: proc { |victims| own(victims).each(&:freeze) },
  raise: proc { raise "mischief" },
  throw: proc { throw :escape },
  switch: proc { |victims| Fiber.new { empty(victims) }.resume },
  abandon: proc { Fiber.yield }
}.freeze

# The heap fills what it frees with the first, and glibc with the second under the MALLOC_PERTURB_ of `make hardening`.
POISON = ["\xd8".b * 4, "\xa5".b * 4].freeze

def examine(value, depth = 2)
  case value
  when String
    raise "freed memory in a string" if POISON.any? { value.b.include?(it) }
    raise "a string is longer than its bytes" if value.size > value.bytesize
  when Array then value.first(50).each { examine(it, depth - 1) } if depth > 0
  when Hash then examine(value.to_a, depth) if depth > 0
  end
end

def misbehave(call, kind, moment)
  Harness.narrate { "#{call}, #{kind} at callback #{moment}" }
  held = nil
  attempt = proc { call.run { |victims| Trap.set(moment) { MISCHIEF[kind].call(held = victims, call) } } }
  outcome = kind == :abandon ? Fiber.new(&attempt).resume : attempt.call
  Trap.disarm
  examine([outcome, *held])
  [outcome, held]
end

def each_container(&) = [Array, Hash, String].each { ObjectSpace.each_object(it, &) }

# The callback spoils all that each_object can find of what the call has made so far.
def meddle(call, moment)
  Harness.narrate { "#{call}, meddling at callback #{moment}" }
  older = Set.new.compare_by_identity
  newer = []
  outcome = call.run do
    Trap.set(moment) do
      each_container { newer << it unless it.frozen? || older.include?(it) }
      newer.each { Array === it && it.size.odd? ? it.fill(1) : empty([it]) }
    end
    each_container { older << it }
  end
  Trap.disarm
  examine(outcome)
end

# Returns the outcome.
def explore(call, paths)
  Harness.narrate { call.to_s }
  outcome = call.run { Trap.set }
  sprung = Trap.sprung || []
  Trap.disarm
  if !sprung.empty? && paths.add?([sprung.uniq, Exception === outcome, call.arguments.size, call.arguments.index(:twin)])
    results = [1, 2, sprung.size].uniq.select { it <= sprung.size }.product(MISCHIEF.keys).map { misbehave(call, _2, _1) }
    GC.start(full_mark: false) # audits the heap while it holds the results
    results.clear
    meddle(call, [sprung.size, 2].min)
  end
  [outcome, sprung]
end

def sweep(subject, name)
  paths = Set.new
  ARGUMENT_LISTS.each do |lists|
    lists.each do |arguments|
      call = Call.new(subject, name, MAKERS, arguments, {}, :Plain)
      outcome, sprung = explore(call, paths)
      break if call.wrong_count?(outcome) && sprung.empty?
      (sprung.include?(:block) ? BLOCKS - [:Plain] : [nil]).each do |block|
        explore(Call.new(subject, name, MAKERS, arguments, {}, block), paths)
      end
    end
  end
  [[], [:template]].product(KEYWORDS, %i[Small Text]) do |arguments, keyword, value|
    explore(Call.new(subject, name, MAKERS, arguments, {keyword => value}, nil), paths)
  end
end

builtins = Subject.builtins_of(Subject::INSTANCES + Subject::CLASSES, stride: 41)
Harness.jobs(builtins, megabytes: 4096) { sweep(*it) }
Harness.finish("callbacks")
