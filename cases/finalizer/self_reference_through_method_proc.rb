# A Proc that is made from a method of the object counts as a reference to it.
# rules: finalizer.self-reference-warning
# requires: ObjectSpace.define_finalizer Warning method
def Warning.warn(message, category: nil)
  puts "warned" if message.include?("finalizer references object")
end
class Handle
  def close(id); end
end
handle = Handle.new
ObjectSpace.define_finalizer(handle, Handle.new.method(:close).to_proc)
puts "now its own"
ObjectSpace.define_finalizer(handle, handle.method(:close).to_proc)
