# A handler stays registered when the file that registered it fails to load.
# rules: handler.runs-at-end
# requires: require __dir__
begin
  require "#{__dir__}/_fixtures/registers_then_raises.rb"
rescue RuntimeError
  puts "require failed"
end
