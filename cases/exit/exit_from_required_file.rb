# exit in a required file unwinds the require, which does not count as done.
# rules: exit.exit-raises
# requires: require __dir__
path = "#{__dir__}/_fixtures/exits.rb"
begin
  require path
ensure
  p $LOADED_FEATURES.include?(path)
end
