version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
  except:
    # There is one version of each package, kept compatible for good.
    - PACKAGE_DIRECTORY_MATCH
    - PACKAGE_VERSION_SUFFIX
breaking:
  use:
    - WIRE_JSON
