# A wrapped load runs with a copy of top self.
# rules: init.wrapped-self
# requires: load __dir__
@marker = :copied
load "#{__dir__}/_fixtures/records_self.rb", true
p $recorded.equal?(self), $recorded.to_s, $marker
