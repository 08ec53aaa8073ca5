# A -r library runs with the main file's top self.
# rules: init.one-top-self
# requires: require
# args: -r {dir}/_fixtures/records_self.rb
p $recorded.equal?(self)
