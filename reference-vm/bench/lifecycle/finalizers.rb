# Handles that give their resource back when they are collected, unless they are closed first.
class Handle
  OPEN = {}
  RELEASE = proc { |id| OPEN.delete(id) }

  def initialize(number)
    OPEN[object_id] = number
    ObjectSpace.define_finalizer(self, RELEASE)
  end

  def close
    ObjectSpace.undefine_finalizer(self)
    OPEN.delete(object_id)
  end
end

closed = 0
1_000_000.times do |number|
  handle = Handle.new(number)
  closed += handle.close if number % 4 == 0
end
GC.start
puts closed, Handle::OPEN.size < 1000
