# A constant that holds a singleton class reopens it.
# rules: class.reopen
object = Object.new
Meta = object.singleton_class
class Meta
  def only
    :only
  end
end

p object.only
