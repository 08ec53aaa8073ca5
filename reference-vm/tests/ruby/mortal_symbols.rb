# Symbols made at run time are freed, but not while anything can still give their names back.
require_relative "_check"
require_relative "_stressed"

def made(name) = "#{name}_#{Process.pid}".to_sym

holder = Module.new
holder.define_method(made("method")) { 1 }
holder.alias_method(made("alias"), made("method"))
holder.attr_accessor(made("attribute"))
holder.const_set(made("Constant"), made("value"))
holder.class_variable_set(made("@@shared"), 2)
holder.instance_variable_set(made("@own"), 3)
scope = proc { binding }.call.tap { it.local_variable_set(made("local"), 4) }
record = Struct.new(made("member"))
function = made("function").to_proc
error = check_raises(NoMethodError) { holder.public_send(made("absent")) }
Thread.current[made("key")] = 5
fiber = Fiber.new { [made("stacked"), Fiber.yield].first }.tap(&:resume)

count = STRESSED ? 50 : 5000
before = Symbol.all_symbols.size
2.times do |round|
  count.times { made("passing#{round}_#{it}") }
  GC.start
end
check(Symbol.all_symbols.size < before + count, true)

check(holder.instance_methods.sort, [made("alias"), made("attribute"), :"#{made("attribute")}=", made("method")])
check(holder.instance_method(made("alias")).original_name, made("method"))
check(holder.constants.to_h { [it, holder.const_get(it)] }, {made("Constant") => made("value")})
check([holder.class_variables, holder.instance_variables], [[made("@@shared")], [made("@own")]])
check(scope.local_variable_get(made("local")), 4)
check([record.members, Thread.current.keys], [[made("member")], [made("key")]])
check([error.name, fiber.resume], [made("absent"), made("stacked")])
check(function.inspect.include?(made("function").name), true)

# A requested collection frees them even though the one before found them all alive.
names = Array.new(3000) { "short_lived_#{it}".to_sym }
GC.start
names.clear
GC.start
check(Symbol.all_symbols.count { it.start_with?("short_lived_") } < 100, true)
