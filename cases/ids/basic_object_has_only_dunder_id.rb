# A BasicObject has __id__ and lacks object_id.
# rules: ids.two-names
object = BasicObject.new
p object.__id__.is_a?(Integer)
begin
  object.object_id
  puts "no error"
rescue => error
  p error.class
end
