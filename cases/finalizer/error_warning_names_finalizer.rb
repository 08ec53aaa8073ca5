# The warning passes through Warning.warn and shows the finalizer.
# rules: finalizer.error-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts message.split("warning: ").last
end
class Cleaner
  def inspect
    "the cleaner"
  end
  def call(_)
    raise "lost"
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner.new)
puts "end"
