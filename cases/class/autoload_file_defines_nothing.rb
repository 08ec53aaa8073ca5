# When the file does not define the name, a module definition fails.
# rules: class.autoload
# requires: __dir__ Module#autoload
autoload :Gadget, "#{__dir__}/_fixtures/widget.rb"
begin
  module Gadget
    p self
  end
rescue NameError => e
  p e.class, e.name
end
