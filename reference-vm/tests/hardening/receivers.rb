# Builtins on receivers and arguments that were never initialized, and on receivers of the wrong kind.
require_relative "_harness"
require_relative "_subjects"

$VERBOSE = nil

def blank(subject) = Class.instance_method(:allocate).bind_call(subject.make.class)

def allocates?(subject)
  blank(subject)
  true
rescue TypeError
  false
end

STRANGERS = Subject::ONE_OF_EACH_CLASS
ALLOCATED = STRANGERS.select { allocates?(it) }.freeze

MAKERS = {
  two: proc { 2 }, text: proc { +"b" }, symbol: proc { :b }, nil: proc {}, itself: proc { |receiver| receiver },
  **ALLOCATED.to_h { |subject| [:"blank #{subject.name}", proc { blank(subject) }] },
  **STRANGERS.to_h { |subject| [subject.name.to_sym, proc { subject.make }] }
}.freeze

def attempt(subject, name, arguments, block = :two)
  call = Call.new(subject, name, MAKERS, arguments, {}, block)
  Harness.narrate { call.to_s }
  !call.wrong_count?(call.run { Trap.set })
end

# Every kind of object as the first argument, and as the second.
def try_arguments(subject, name)
  attempt(subject, name, [])
  attempt(subject, name, [], nil)
  MAKERS.each_key { attempt(subject, name, [it], nil) } if attempt(subject, name, [:two])
  return unless attempt(subject, name, %i[two two])
  MAKERS.keys.product(%i[two text]) do |odd, usual|
    attempt(subject, name, [odd, usual], nil)
    attempt(subject, name, [usual, odd], nil)
  end
end

BLANKS = ALLOCATED.map { |subject| Subject.new("blank #{subject.name}", -> { blank(subject) }) }.freeze
Harness.jobs(Subject.builtins_of(STRANGERS + Subject::CLASSES + BLANKS, stride: 61)) { try_arguments(*it) }

# The ways in which a method can be brought to a receiver. Each may refuse, or let the method run.
ROADS = {
  bind: proc { |method, receiver| method.bind(receiver) },
  define_method: proc do |method, receiver|
    receiver.define_singleton_method(:borrowed, method)
    receiver.method(:borrowed)
  end,
  module: proc { |method, receiver| receiver.extend(Module.new { define_method(:borrowed, method) }).method(:borrowed) },
  refinement: proc do |method, receiver|
    Module.new { break refine(method.owner) { alias_method :borrowed, method.name } }.instance_method(:borrowed).bind(receiver)
  end,
  copy: proc { |method, receiver| method.owner.dup.then { it.instance_method(method.name).bind(it.allocate) } }
}.freeze

def misapply(method, road, stranger)
  Harness.narrate { "#{method.owner}##{method.name} on #{stranger.name}, by #{road}" }
  Trap.disarm
  bound = ROADS[road].call(method, stranger.make)
  [[], [2], [+"b"], [bound.receiver], [2, 2]].each do |arguments|
    Trap.set
    catch(:escape) { bound.call(*arguments) { Trap.spring(:block) } }
  rescue Exception
    next
  end
rescue TypeError, NameError, FrozenError
  nil
end

FEW_STRANGERS = STRANGERS.select { ["Object", "String", "Integer", "Module", "Proc"].include?(it.name) }.freeze

(STRANGERS + Subject::CLASSES).each_with_index do |subject, index|
  next if Harness::SAMPLE && index % 13 != 0
  Harness.job("wrong kind: #{subject.name}") do
    subject.builtins.each do |name|
      method = subject.make.then { Kernel.instance_method(:method).bind_call(it, name) }.unbind
      (ROADS.keys - [:copy]).product(FEW_STRANGERS) { |road, stranger| misapply(method, road, stranger) }
      misapply(method, :copy, subject)
    end
  end
end
Harness.finish("receivers")
