# A file that cannot be loaded stops the definition.
# rules: class.autoload
# requires: __dir__ Module#autoload
autoload :Widget, "#{__dir__}/_fixtures/absent.rb"
begin
  class Widget
    puts "body"
  end
rescue LoadError => e
  p e.class
end
