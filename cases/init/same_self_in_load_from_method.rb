# A file loaded from inside an object's method still runs with top self.
# rules: init.one-top-self
# requires: load __dir__
class Loader
  def run = load("#{__dir__}/_fixtures/records_self.rb")
end
Loader.new.run
p $recorded.equal?(self)
