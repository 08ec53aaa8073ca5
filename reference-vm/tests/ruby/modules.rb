require_relative "_check"

# Names
outer = Module.new
outer.const_set(:Inner, Class.new)
check outer::Inner.name.end_with?(">::Inner"), true
outer.set_temporary_name("draft<1>")
check outer::Inner.name, "draft<1>::Inner"
Settled = outer
check Settled::Inner.name, "Settled::Inner"
check_raises(RuntimeError, "can't change permanent name") { Settled.set_temporary_name("x") }
looped = Module.new
looped.const_set(:Itself, looped)
check looped.set_temporary_name("loop").name, "loop"

# Constant paths
check Object.const_get("Settled::Inner"), Settled::Inner
check Object.const_defined?("::Settled::Absent"), false
check Object.const_defined?("Settled::Inner::String"), false
check_raises(NameError, "wrong constant name inner") { Object.const_get("Settled::inner") }
check_raises(NameError, "wrong constant name Settled::") { Object.const_get("Settled::") }
check_raises(NameError) { Object.const_get(:"Settled::Inner") }

# A copy of a class has its own constants, and its methods see them.
class Original
  SIZE = 1
  def size = SIZE
  def self.kind = :original
end
copy = Original.dup
copy.send(:remove_const, :SIZE)
copy.const_set(:SIZE, 2)
check [Original.new.size, copy.new.size, copy.kind], [1, 2, :original]
check_raises(TypeError, "can't copy singleton class") { Original.singleton_class.dup }
check_raises(TypeError, "already initialized class") { Original.send(:initialize) }
check_raises(TypeError, "uninitialized class") { Class.allocate.superclass }

# The default visibility stays in its scope.
class Scoped
  eval "private"
  def first = 1
  private
  attr_reader :second
  define_method(:third) { 3 }
  eval "def fourth = 4"
end
check Scoped.public_instance_methods(false).sort, %i[first]
check Scoped.private_instance_methods(false).sort, %i[fourth second third]

# Whatever the hierarchy becomes, warm sites and reflection agree with a walk along the ancestors.
def ask(object) = object.trail
seed = 7
draw = ->(limit) { (seed = (seed * 1_103_515_245 + 12_345) % 2_147_483_648) / 65_536 % limit }
base = Class.new { def trail = [] }
classes = [base]
3.times { classes << Class.new(classes.last) }
classes.shift
mixins = Array.new(6) { Module.new }
objects = classes.map(&:new)
120.times do
  owner = (classes + mixins)[draw[9]]
  case draw[4]
  when 0 then classes[draw[3]].include(mixins[draw[6]])
  when 1 then owner.remove_method(:trail) if owner.method_defined?(:trail, false)
  else owner.define_method(:trail) { [owner, *super()] } unless owner.method_defined?(:trail, false)
  end
  objects.each do |object|
    owners = object.class.ancestors.take_while { it != base }.select { it.method_defined?(:trail, false) }
    check ask(object), owners
    check object.method(:trail).owner, owners.first || base
  end
end

renamed = Module.new { def self.name = "Alias" }
check_raises(NameError, "uninitialized constant Alias::Absent") { renamed::Absent }

# A builtin that a refinement has aliased cannot be moved to a class that it does not suit.
loud = nil
Module.new { loud = refine(String) { alias_method :shout, :upcase } }
check_raises(TypeError) { Class.new.include(loud) }

check_raises(TypeError, "wrong argument type NilClass (expected Class or Module)") { Module.new { refine(nil) {} } }

# `defined?` sees the refinements in use.
using Module.new { refine(Integer) { def only_refined = 1 } }
check defined?(1.only_refined), "method"

# Subclasses stay in order while their siblings, and whole families, are freed.
parent = Class.new
kept = Array.new(60) { Class.new(Class.new(parent)).superclass }.select.with_index { |_, index| index % 7 == 3 }
2.times { GC.start }
check parent.subclasses & kept, kept.reverse
check Class.new(parent), parent.subclasses.first

# One module, hundreds of times among the ancestors.
counting = Module.new { def count = super + 1 }
check 300.times.inject(Class.new { def count = 0 }) { |parent, _| Class.new(parent) { prepend counting } }.new.count, 300

# A refinement cannot wrap a file, nor be copied over a module.
refinement = nil
Module.new { refinement = refine(Array) { alias_method :shown, :inspect } }
check_raises(ArgumentError, "refinement module is not allowed") { load(File::NULL, refinement) }
check_raises(TypeError) { Module.new.send(:initialize_copy, refinement) }

# Only the real `catch` catches.
uncatching = Class.new do
  undef_method :catch
  def respond_to_missing?(*) = true
  def method_missing(_, tag) = throw(tag, :thrown)
end
check catch(:tag) { [uncatching.new.method(:catch).call(:tag)] }, :thrown
