# When the file does not define the name, a class definition creates the class.
# rules: class.autoload
# requires: __dir__ Module#autoload
autoload :Gadget, "#{__dir__}/_fixtures/widget.rb"
class Gadget
  p self
end
