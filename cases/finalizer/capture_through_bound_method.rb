# A Method of the object keeps it alive, and runs on it at exit.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer
class Item
  def initialize
    @name = "it" + "em"
    ObjectSpace.define_finalizer(self, method(:clean))
  end
  def clean(_)
    puts "cleaning #{@name}"
  end
end
Item.new
GC.start
puts "end"
