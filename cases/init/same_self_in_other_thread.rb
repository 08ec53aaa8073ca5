# A file that another thread requires runs with the same top self.
# rules: init.one-top-self
# requires: Thread require __dir__
Thread.new { require "#{__dir__}/_fixtures/records_self.rb" }.join
p $recorded.equal?(self)
