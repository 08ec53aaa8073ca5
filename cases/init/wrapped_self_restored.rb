# Top self is the original again after a wrapped load has raised.
# rules: init.wrapped-self
# requires: load __dir__
begin
  load "#{__dir__}/_fixtures/raises.rb", true
rescue IOError
  load "#{__dir__}/_fixtures/records_self.rb"
end
p $recorded.equal?(self)
