# A singleton body inside a method sees neither its locals nor its name.
# rules: class.body-frame
def decorate(object)
  class << object
    p local_variables, __method__
  end
  p __method__
end

decorate(Object.new)
