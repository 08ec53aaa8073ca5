# The exception can be stored through a setter or an index.
# rules: unwinding.rescue-matching
class Box
  attr_accessor :error
end
box = Box.new
list = []
begin; raise "setter"; rescue => box.error; end
begin; raise "index"; rescue => list[0]; end
puts box.error.message, list[0].message
