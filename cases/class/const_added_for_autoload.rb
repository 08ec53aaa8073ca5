# An autoload calls the hook when it is registered and again when the file defines the class.
# rules: class.const-added
# requires: __dir__ Module#autoload
# editions: classic 3.2+
def Object.const_added(name)
  p name
end

autoload :Widget, "#{__dir__}/_fixtures/widget.rb"
puts "registered"
Widget.new
