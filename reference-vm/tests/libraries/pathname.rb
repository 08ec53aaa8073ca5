require "pathname"
require "tsort"

root = Pathname("project")
(root / "lib/deep").mkpath
sources = { "main.rb" => "util deep/base", "util.rb" => "deep/base", "deep/base.rb" => "" }
sources.each { |name, uses| root.join("lib", name).write(uses) }
p root.find.to_a, root.glob("**/b*.rb").map { it.relative_path_from(root / "lib/other") }

lib = root / "lib"
files = ->(&block) { lib.glob("**/*.rb").each(&block) }
uses = ->(file, &block) { file.read.split.map { (lib + it).sub_ext(".rb") }.each(&block) }
p TSort.tsort(files, uses).map { it.basename(".rb").to_s }
p root.rmtree.exist?
