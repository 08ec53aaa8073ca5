# A weak reference delegates to its target, and does not keep it alive.
require "weakref"

target = "alive".dup
reference = WeakRef.new(target)
GC.start
p reference.weakref_alive?, reference.upcase, reference.__getobj__.equal?(target)

references = Array.new(200) { WeakRef.new(Object.new) }
3.times { GC.start }
dead = references.reject(&:weakref_alive?)
p dead.size > 100
begin
  dead.first.to_s
rescue WeakRef::RefError => error
  p error
end
