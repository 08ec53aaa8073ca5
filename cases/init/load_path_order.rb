# -I folders open the load path, in the order given.
# rules: init.load-path
# requires: require
# args: -I {dir}/_fixtures/near -I{dir}/_fixtures/far
p $LOAD_PATH.first(2).map { |path| path.split("/").last }
require "shadowed"
