# The file is loaded before the body runs.
# rules: class.autoload
# requires: __dir__ Module#autoload
autoload :Widget, "#{__dir__}/_fixtures/widget.rb"
class Widget
  p instance_methods(false)
end
