# A class whose constant was removed lives on in its instances.
# rules: gc.references
class Gone
  def hello
    :hello
  end
end
object = Gone.new
Object.send(:remove_const, :Gone)
GC.start
p object.hello, object.class.name
