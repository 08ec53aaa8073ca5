# A block whose self is the object draws a warning.
# rules: finalizer.self-reference-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts message.split("warning: ").last
end
Object.new.instance_eval { ObjectSpace.define_finalizer(self) {} }
